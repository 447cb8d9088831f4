- id: security-official
  question: Do we need a HIPAA security officer?
  alsoAsked:
    - Who can serve as the security official?
    - Can the same person be privacy officer and security officer?
    - What does the security officer do?
    - Can we outsource the security officer role to our IT company?
    - Must a business associate assign security responsibility to someone?
    - Does the security officer need a degree or credential?
    - I practice alone. Am I my own security official?
    - Can a committee be in charge of HIPAA security?
    - Can the office manager serve as the security officer?
    - Can the guy who fixes our computers be named security officer?
    - Does someone have to own computer security here?
  askedInSpanish:
    - ¿Necesitamos un oficial de seguridad de HIPAA?
    - ¿Puede la misma persona ser la encargada de privacidad y de seguridad?
    - ¿Puede la compañía de informática ser nuestro responsable de seguridad?
  followUps:
    - Can it be the same person?
    - Can our IT company do it?
    - Who can it be?
    - Can I do it myself?
  keywords: [security officer, security official, assigned security responsibility, designate, CISO, outsource, job duties]
  answer: >-
    Every covered practice and business associate must name a security officer (the rule says
    security official) to develop its security policies and procedures and put them into practice.
    This standard is mandatory at any size. HHS guidance says one person must hold the overall
    responsibility, although others can share the tasks, and that the same person may also be the
    privacy official. No degree, credential or full-time post is needed, so an owner or office
    manager often serves. The rule does not say that the person must be an employee, but hiring
    outside help does not shift your legal responsibility. Put the appointment in writing and give
    the person enough time and authority.
  citations: ["164.308(a)(2)", "164.316(b)(1)"]

- id: security-sanction-policy
  question: Must we discipline employees who break our security rules?
  alsoAsked:
    - What is a sanction policy under the Security Rule?
    - Does HIPAA require firing someone for a security violation?
    - An employee keeps leaving her computer unlocked. What are we obliged to do?
    - What consequences should our security policy list?
    - Do sanctions apply to doctors and owners too?
    - Is a written warning enough for sharing a password?
    - Must a business associate sanction its own workforce?
    - An assistant keeps leaving her computer unlocked despite our rule. Must we discipline her?
    - Write her up for lending a password?
  askedInSpanish:
    - ¿Hay que sancionar al empleado que incumple las normas de seguridad?
    - Una empleada siempre deja la computadora abierta, ¿qué medida disciplinaria toca?
    - ¿Basta una amonestación por prestar la contraseña?
  followUps:
    - What if someone keeps breaking the rule?
    - Do we have to write them up?
  keywords: [sanction policy, discipline, write-up, warning, firing, consequences, progressive discipline]
  answer: >-
    You must discipline workforce members who fail to follow your security policies and procedures,
    because a sanction policy is Required. HIPAA asks only that the consequences be appropriate, and
    never says that someone must be fired. Most practices use a scale, with retraining or a warning
    for a careless first mistake and suspension or dismissal for deliberate or repeated misconduct.
    Explain the scale in advance, apply it evenly to everyone, doctors and managers included, and
    keep a record of each case for six years. The Privacy Rule puts a matching duty on covered
    entities for privacy violations. Never use sanctions to punish someone for filing a complaint
    with HHS or helping an investigation.
  citations: ["164.308(a)(1)(ii)(C)", "164.530(e)"]

- id: security-log-review
  question: How often must we review audit logs and access reports?
  alsoAsked:
    - What is an information system activity review?
    - Does someone actually have to read the EHR logs?
    - Must a covered entity monitor who opens patient charts?
    - What should we look for in an access report?
    - Is a monthly log check enough?
    - How can we catch staff snooping in records?
    - How do we prove that we check our audit trail?
    - What tools does log review take, a SIEM or a spot check?
    - Are we required to look at who has been opening patient charts?
    - Must someone go through the EHR's access reports?
    - Our software has an audit report nobody has ever opened. Should someone read it?
    - Check the access logs monthly?
  askedInSpanish:
    - ¿Cada cuánto hay que revisar los registros de auditoría?
    - ¿Alguien tiene que leer los reportes de acceso del récord electrónico?
    - ¿Qué buscamos al revisar los logs?
  followUps:
    - How often do we have to check them?
    - Does anyone have to read them?
    - What should we look for?
  keywords: [log review, information system activity review, access reports, monitoring, spot check, SIEM, unusual activity]
  answer: >-
    You must review audit logs and access reports regularly, but HIPAA sets no schedule. This
    information system activity review is Required, so collecting logs that nobody reads falls
    short. Choose a frequency that fits your risks, such as monthly for a small office, and write it
    into your procedure. Look at audit logs, access reports and incident reports for warning signs:
    activity after hours, large exports, former employees' accounts, and staff opening the charts of
    relatives or coworkers. No particular monitoring product is required. Note the date, the
    reviewer, what was checked and what came of it, and treat anything suspicious as a security
    incident.
  citations: ["164.308(a)(1)(ii)(D)", "164.312(b)"]

- id: security-workforce-supervision
  question: How must we control staff and others who work around electronic patient information?
  alsoAsked:
    - What is the workforce security standard?
    - What does authorization and/or supervision mean?
    - Do temps, students and volunteers need supervision on our computers?
    - Can the cleaning crew be in the office alone with our workstations?
    - Must a covered entity keep unauthorized employees away from ePHI?
    - Should someone oversee a new intern using the EHR?
    - What about maintenance staff who work near the screens but have no login?
  askedInSpanish:
    - ¿Hay que supervisar a los estudiantes y temporales que usan las computadoras?
    - ¿Puede el personal de limpieza quedarse solo cerca de los equipos?
    - ¿Qué pide la norma de seguridad del personal?
  keywords: [workforce security, supervision, temps, students, volunteers, interns, cleaning crew, maintenance staff]
  answer: >-
    You must have procedures that give each workforce member suitable access to electronic patient
    information and keep out those who should have none. This is the mandatory workforce security
    standard. Your workforce includes temps, students and volunteers under your direct control, paid
    or not. Authorization and/or supervision is an Addressable specification, so you must adopt it
    if reasonable and appropriate, or document why not and adopt an equivalent measure where
    reasonable. It covers people who work with the information and people who merely work where it
    could be reached. In practice, have a manager approve each person's access, oversee trainees,
    and lock computers before cleaners or maintenance workers are left alone with them.
  citations: ["164.308(a)(3)(i)", "164.308(a)(3)(ii)(A)"]

- id: security-background-checks
  question: Does HIPAA require background checks on employees?
  alsoAsked:
    - What is a workforce clearance procedure?
    - Must a covered entity screen new hires before giving them system access?
    - Can we hire someone with a criminal record to work with patient data?
    - Do we need to fingerprint front desk staff?
    - Are reference checks enough for HIPAA?
    - How should we vet a biller who will see everything?
    - Is pre-employment screening part of the Security Rule?
    - We like a front desk applicant who has an old felony. Does HIPAA bar hiring her?
    - Must we fingerprint new hires?
  askedInSpanish:
    - ¿HIPAA exige verificar los antecedentes de los empleados?
    - ¿Hay que hacerle un background check a la recepcionista?
    - ¿Podemos contratar a alguien con récord criminal para manejar datos de pacientes?
  followUps:
    - Do we have to run a background check first?
  keywords: [background check, workforce clearance, screening, vetting, criminal record, references, new hire]
  answer: >-
    HIPAA does not specifically require background checks or bar anyone from being hired. It has a
    workforce clearance procedure, meaning a way to decide that a person's access to electronic
    patient information is appropriate. That specification is Addressable: adopt it if it is
    reasonable and appropriate, or document why not and adopt an equivalent measure where
    reasonable. Match the screening to the job. Confirming identity, references and licenses may be
    enough for some roles, while a criminal history check may make sense for someone with
    administrator rights or billing access. Record the decision before granting access. State laws
    and payer contracts may require checks of their own, and employment laws limit how you use the
    results.
  citations: ["164.308(a)(3)(ii)(B)", "164.306(d)(3)"]

- id: security-termination-procedures
  question: What must we do about system access when an employee leaves?
  alsoAsked:
    - How quickly must a covered entity disable a terminated worker's login?
    - What belongs on a HIPAA offboarding checklist?
    - We just fired our receptionist. What do we shut off?
    - A former employee's account is still active. Is that a violation?
    - What are termination procedures under the Security Rule?
    - Do we have to collect keys and change codes when someone quits?
    - Our associate resigned. When should her remote access end?
    - Should we delete or deactivate an ex-employee's user account?
    - We let someone go today. How fast must her accounts and passwords be shut off?
    - A receptionist resigned. What happens to her login and keys?
    - Our biller walked out at lunch and isn't coming back. What do we shut off?
    - We're firing the office manager Friday and she knows every password. What's the checklist?
    - I noticed a hygienist who left in May can still log in. What should I do?
    - The summer temp's last day is tomorrow. Do we delete her account or disable it?
    - She quit. Kill her login today?
    - Change the door code after a firing?
    - Offboarding steps for a receptionist?
    - How soon do we lock out someone we canned?
    - Do we take back keys and fobs when they go?
  askedInSpanish:
    - ¿Qué hacemos con los accesos cuando un empleado se va?
    - Despedimos a la recepcionista, ¿qué cuentas hay que cerrar?
    - ¿En cuánto tiempo se desactiva el usuario de alguien que renunció?
  followUps:
    - What about when someone quits?
    - How fast do we have to shut it off?
    - What about when she quits?
    - How fast do we cut her off?
  keywords: [termination procedures, offboarding, fired, resigned, former employee, disable account, revoke access, return keys]
  answer: >-
    When an employee leaves, end their access to electronic patient information, ideally the same
    day. Do likewise when any other working arrangement ends. Termination procedures are
    Addressable, meaning you must have them if reasonable and appropriate, and it is hard to imagine
    a practice where they are not. The current rule sets no deadline. Disable accounts for the
    health record, email, remote access, and payer and lab portals. Collect keys, badges and
    devices, remove work data from personal phones, and change any shared codes. Deactivate accounts
    instead of deleting them so that the history survives. If you find an old account still active,
    close it and check the logs for use.
  citations: ["164.308(a)(3)(ii)(C)", "164.308(a)(4)(ii)(C)"]

- id: security-role-based-access
  question: How do we decide and manage who can see what in our systems?
  alsoAsked:
    - Does HIPAA require role-based access?
    - What is information access management?
    - Can everyone in the office have full access to the EHR?
    - Who should approve a new user's permissions?
    - How often should we review user access rights?
    - An employee moved from billing to the front desk. Must we change her permissions?
    - Should all staff have administrator rights?
    - What are access authorization and access establishment and modification?
    - Everyone here is an admin in the practice software because it's easier. Is that okay?
    - Change her permissions when she switches jobs?
  askedInSpanish:
    - ¿Cómo decidimos quién puede ver qué en el sistema?
    - ¿Pueden todos los empleados tener acceso completo al récord electrónico?
    - ¿Cada cuánto se revisan los permisos de los usuarios?
  followUps:
    - Who approves it?
    - What if they change jobs?
  keywords: [role-based access, permissions, least privilege, access authorization, access review, administrator rights, provisioning, job change]
  answer: >-
    Give each person the access that their job needs and no more. The mandatory information access
    management standard requires you to authorize access in line with the Privacy Rule, including
    its minimum necessary limit. Two Addressable specifications fill this in, and you must adopt
    them if reasonable and appropriate. Access authorization is your process for granting access:
    who approves it, and for which systems. Access establishment and modification is setting up,
    recording, reviewing and changing each user's rights. In practice, define a few roles, keep a
    list of who has which, reserve administrator rights, and recheck the list periodically and at
    each job change. Broad access can suit a tiny office where everyone does everything, if you
    record why.
  citations: ["164.308(a)(4)(i)", "164.308(a)(4)(ii)(B)", "164.308(a)(4)(ii)(C)"]

- id: security-clearinghouse-isolation
  question: What does isolating health care clearinghouse functions mean, and does it apply to us?
  alsoAsked:
    - Must a clearinghouse be walled off from its parent company?
    - We send claims through a clearinghouse. Do we have anything to isolate?
    - Can we mark the clearinghouse question on our SRA as not applicable?
    - What does 164.308(a)(4)(ii)(A) require?
    - Our company has a claims clearinghouse division. Can other departments see its data?
    - Does a dental office need a clearinghouse isolation policy?
    - How should a larger organization separate its clearinghouse unit's ePHI?
  askedInSpanish:
    - ¿Qué significa aislar las funciones de un clearinghouse?
    - Enviamos los reclamos por una cámara de compensación, ¿tenemos que aislar algo?
    - ¿Podemos marcar como no aplicable la pregunta del clearinghouse?
  keywords: [clearinghouse isolation, larger organization, parent company, separate division, not applicable, wall off]
  answer: >-
    Isolating clearinghouse functions does not apply to an ordinary practice: it is Required only of
    a health care clearinghouse that sits inside a bigger organization. Such a unit needs policies
    and procedures that keep the rest of the organization from getting unauthorized access to its
    electronic patient information, for example through separate systems, accounts and staff
    permissions. A medical or dental practice that simply sends its claims through an outside
    clearinghouse has nothing to isolate. Note in your security documentation that you do not
    operate a clearinghouse and that the specification does not apply, and make sure you have a
    business associate agreement with the one that works for you.
  citations: ["164.308(a)(4)(ii)(A)", "164.308(a)(4)(i)"]

- id: security-awareness-training
  question: What security training must our staff have?
  alsoAsked:
    - Is annual cybersecurity training required by HIPAA?
    - Must a covered entity have a security awareness program?
    - Do doctors and managers have to take security training too?
    - Which topics should security awareness training cover?
    - Does a business associate have to train its employees on security?
    - Do workers who never touch the EHR need cyber training?
    - How many hours of security education are required?
    - Our staff had privacy training but nothing on hackers. Do they need that too?
    - Cybersecurity class required for the team?
  askedInSpanish:
    - ¿Qué capacitación en seguridad debe recibir el personal?
    - ¿Es obligatorio un entrenamiento anual de ciberseguridad?
    - ¿Los doctores también deben tomar el curso de seguridad informática?
  followUps:
    - Does it have to cover computer security too?
    - Which topics does it need?
  keywords: [security awareness, security training, cybersecurity course, annual training, management, training topics, attendance record]
  answer: >-
    Everyone in your workforce, management included, must have security awareness training, but
    HIPAA sets no yearly deadline. Having such a program is mandatory for covered entities and
    business associates. The rule names no course or number of hours. Training at hire and once a
    year is the common practice. Four Addressable specifications suggest the content: periodic
    reminders, protection from malicious software, log-in monitoring and password management. Add
    what your own risks call for, such as spotting phishing, caring for phones and laptops, and
    reporting a problem quickly. Keep the dates, materials and names of those who attended for six
    years. Covered entities must also give Privacy Rule training, and the two can be combined.
  citations: ["164.308(a)(5)(i)", "164.308(a)(5)(ii)"]

- id: security-reminders-and-phishing-drills
  question: Do we have to send security reminders or run phishing tests?
  alsoAsked:
    - What counts as a periodic security update for staff?
    - Are simulated phishing emails required by HIPAA?
    - How often should a covered entity issue security reminders?
    - Is one training session a year enough, or do we need refreshers in between?
    - Do posters and staff meeting tips satisfy the reminder specification?
    - How can we teach employees to recognize scam emails?
    - Do we need a monthly security newsletter?
    - IT wants to send our staff fake scam emails as a test. Is that required?
    - Does a security tip at huddle count?
  askedInSpanish:
    - ¿Tenemos que hacer simulacros de phishing?
    - ¿Cada cuánto hay que mandar recordatorios de seguridad al personal?
    - ¿Cómo enseñamos a los empleados a reconocer correos falsos?
  followUps:
    - Do we need reminders in between?
  keywords: [security reminders, phishing simulation, refresher, newsletter, posters, scam awareness, social engineering]
  answer: >-
    Phishing tests are not required, and periodic security reminders are Addressable: you must
    provide them if reasonable and appropriate, which they nearly always are, since they cost so
    little. The rule sets no format or schedule. A short monthly email, a few minutes at a staff
    meeting or a poster can all count. Simulated phishing is a good way to practice. Teach staff to
    distrust urgent requests, unexpected attachments and links to sign-in pages, to confirm odd
    requests by calling a known number, and to report mistakes right away. Keep a simple log of what
    you shared and when.
  citations: ["164.308(a)(5)(ii)(A)", "164.308(a)(5)(i)"]

- id: security-antivirus
  question: Does HIPAA require antivirus software?
  alsoAsked:
    - What does protection from malicious software involve?
    - Is the built-in Windows Defender enough?
    - Must a covered entity use endpoint detection and response?
    - Do our Macs need malware protection?
    - How do we keep ransomware from getting in?
    - Can we use a free virus scanner in the clinic?
    - What should our anti-malware policy say?
    - What are the best ways to prevent a virus infection at the office?
    - We only have the Defender that came with Windows. Is that enough for HIPAA?
    - Our Norton subscription lapsed months ago. Do we have to renew or replace it?
    - The doctor says Macs don't get viruses, so we don't need anything. Is he right?
    - IT wants to sell us a pricey malware package and says it's the law. Is it?
    - Is built-in virus protection okay?
    - Do we need McAfee?
    - Antivirus on the server too?
    - Which virus scanner does HIPAA want?
    - Can we go without malware protection?
  askedInSpanish:
    - ¿HIPAA exige tener antivirus?
    - ¿Es suficiente Windows Defender para el consultorio?
    - ¿Cómo prevenimos los virus y el ransomware en la oficina?
  followUps:
    - Is the free one enough?
    - Do Macs need it too?
    - Is Defender enough?
    - On the Macs too?
  keywords: [antivirus, anti-malware, malicious software, virus, EDR, endpoint protection, ransomware prevention, Defender]
  answer: >-
    In practice you need antivirus protection, though HIPAA names no product. It calls for
    procedures to block, detect and report malicious software. That specification is Addressable, so
    you must adopt it if reasonable and appropriate, and for computers that touch the internet it
    almost certainly is. Built-in protection can be enough if it is turned on, kept current and
    watched by someone, and your risk analysis supports it. Cover servers and Macs as well as
    Windows computers. To lower the odds of ransomware, also install updates promptly, limit
    administrator rights, use multi-factor authentication for email and remote access, and keep a
    backup that attackers cannot reach. Teach staff to report warnings and strange behavior
    immediately.
  citations: ["164.308(a)(5)(ii)(B)", "164.308(a)(1)(ii)(B)"]

- id: security-login-monitoring
  question: Do we have to monitor failed logins or lock accounts?
  alsoAsked:
    - What is log-in monitoring?
    - After how many wrong passwords must an account lock?
    - Does HIPAA set an account lockout threshold?
    - Must a covered entity track unsuccessful sign-in attempts?
    - We got an alert about a sign-in attempt from another country. Should we be watching those?
    - How do we protect against password guessing?
    - What should staff do about a login prompt they did not start?
    - The system showed twenty wrong password tries overnight. Must we watch for that?
    - Lock out after three bad tries?
  askedInSpanish:
    - ¿Hay que vigilar los intentos fallidos de inicio de sesión?
    - ¿Después de cuántas claves incorrectas se debe bloquear la cuenta?
    - ¿HIPAA exige monitorear los intentos de entrar al sistema?
  followUps:
    - How many wrong tries before it locks?
  keywords: [log-in monitoring, failed logins, account lockout, sign-in alerts, brute force, wrong password attempts]
  answer: >-
    Monitoring failed logins is Addressable: if it is reasonable and appropriate, you must have a
    procedure for watching sign-in attempts and reporting anything that looks wrong. Otherwise you
    must document why not and adopt an equivalent measure where reasonable. HIPAA sets no number of
    failed tries before a lockout. Most systems can lock or slow an account after several wrong
    passwords and alert you to sign-ins from unusual places, so turn those features on and decide
    who receives the alerts. Tell staff to report unexpected lockouts and verification prompts they
    did not start. Treat a suspicious attempt as a security incident: look into it, respond and
    record the outcome.
  citations: ["164.308(a)(5)(ii)(C)", "164.308(a)(6)(ii)"]

- id: security-password-rules
  question: What are HIPAA's password requirements?
  alsoAsked:
    - Is there a minimum password length or complexity?
    - Can we use a password manager?
    - Is it okay to keep passwords on a sticky note?
    - What should a covered entity's password policy contain?
    - What does password management mean in the Security Rule?
    - Are passphrases acceptable?
    - Our IT guy says HIPAA demands twelve characters and a symbol. Does it?
    - The receptionist keeps her password on a sticky note under the keyboard. Is that okay?
    - We'd like to put everyone on LastPass or 1Password. Is that allowed?
    - The doctor's password is "smile123" for everything. Does that break a rule?
    - How long must passwords be?
    - Special characters required?
    - Can I keep passwords in a notebook on my desk?
    - Same password on every site okay?
    - What should our password policy say?
  askedInSpanish:
    - ¿Qué requisitos de contraseña tiene HIPAA?
    - ¿Cuántos caracteres debe tener la clave?
    - ¿Podemos usar un administrador de passwords?
    - ¿Se pueden anotar las contraseñas en un papelito?
  followUps:
    - How long do they have to be?
    - Can we write them down?
    - How strong does it have to be?
    - Can I write it on a sticky note?
  keywords: [password policy, password length, complexity, password manager, passphrase, sticky note]
  answer: >-
    HIPAA sets no password length, complexity rule or expiration period. Password management is
    Addressable: if reasonable and appropriate, as it will be wherever passwords are used, you need
    procedures for how they are created, changed and protected. The familiar 90-day change is a
    custom, not a HIPAA rule. NIST's voluntary guidance favors long passwords, screening out common
    or leaked ones, and changing a password when there is a sign it was compromised. A sound policy
    also bans sharing, reuse across sites and notes left in view, and replaces factory default
    passwords. Password managers are allowed. Add multi-factor authentication where you can, write
    the policy down and train staff on it.
  citations: ["164.308(a)(5)(ii)(D)", "164.312(d)"]

- id: security-password-changes
  question: How often do we have to change passwords?
  alsoAsked:
    - Does HIPAA make passwords expire every 90 days?
    - Our IT guy forces a new password every quarter. Is that the law?
    - Can we stop making everyone reset their passwords?
    - When should a password be changed?
    - Staff hate picking a new password every three months. Does HIPAA really make us?
    - I've had the same password since I started four years ago. Is that a violation?
    - Our software vendor says monthly password resets are federal law. Are they?
    - IT wants to turn off password expiration. Can we?
    - New password every 90 days?
    - Do passwords have to expire?
    - How often do we rotate passwords?
    - Is a yearly password reset enough?
    - When must I pick a new password?
  askedInSpanish:
    - ¿Cada cuánto hay que cambiar las contraseñas?
    - ¿HIPAA obliga a cambiar la clave cada 90 días?
    - ¿Los passwords tienen que vencerse?
  followUps:
    - How often do they have to be changed?
    - Do they have to expire?
    - How often do we switch it?
  keywords: [password expiration, 90 days, password rotation, forced reset]
  answer: >-
    HIPAA sets no schedule for changing passwords: the 90-day change is a custom, not a requirement.
    Password management is Addressable, so if reasonable and appropriate, as it will be wherever
    passwords are used, you need procedures for creating, changing and safeguarding them. NIST's
    voluntary guidance advises against routine forced changes and favors long passwords. Do change
    one at once when it may have been stolen, shared or typed into a phishing page, and replace
    factory defaults and any codes that a departing employee knew. If your own policy, insurer or a
    contract sets an interval, follow it until it is changed.
  citations: ["164.308(a)(5)(ii)(D)", "164.306(d)(3)"]

- id: security-incident-definition
  question: What is a security incident, and how is it different from a breach?
  alsoAsked:
    - Is every security incident a reportable breach?
    - Do blocked attacks and pings count as security incidents?
    - Must a covered entity report security incidents to HHS?
    - We got a phishing email but nobody clicked. Does that count as anything?
    - What are examples of security incidents?
    - Do we have to log unsuccessful hacking attempts?
    - Our antivirus quarantined a file. Is that an incident or a breach?
  askedInSpanish:
    - ¿Qué es un incidente de seguridad y en qué se diferencia de una brecha?
    - ¿Hay que reportar todos los incidentes de seguridad a HHS?
    - Llegó un correo de phishing pero nadie hizo clic, ¿cuenta como incidente?
  followUps:
    - What if nobody clicked on it?
    - What if the attack was blocked?
  keywords: [security incident, incident versus breach, unsuccessful attempt, pings, port scans, blocked attack, definition]
  answer: >-
    A security incident is any unauthorized attempt, successful or not, to reach, use, disclose,
    change or destroy information in a system, or to interfere with how it runs, and not every one
    is a breach. Stolen passwords, malware and blocked break-in attempts all qualify. A breach is a
    different test: patient information was obtained, viewed, used or disclosed in a way the Privacy
    Rule does not allow, and was compromised. You must respond to incidents and document them, but
    only breaches of unsecured information are reported to patients and HHS. HHS guidance lets you
    scale the response, so routine blocked probes need far less attention than a suspicious pattern.
    Business associates must report incidents to the covered entity under their contracts.
  citations: ["164.304", "164.308(a)(6)(ii)", "164.402"]

- id: security-incident-response-plan
  question: Do we need an incident response plan?
  alsoAsked:
    - What do the security incident procedures require?
    - What should a cyber incident response policy include?
    - Must a covered entity document security incidents and their outcomes?
    - Who should staff call when they notice something suspicious on a computer?
    - What goes on a security incident report form?
    - What is the response and reporting specification?
    - How do we plan ahead for a cyberattack?
    - If we got hacked tomorrow nobody would know who to call. Must we have that written down?
    - Need a what-if-we're-hacked plan?
  askedInSpanish:
    - ¿Necesitamos un plan de respuesta a incidentes?
    - ¿Cómo nos preparamos para un ciberataque?
    - ¿Qué debe llevar el procedimiento para incidentes de seguridad?
  followUps:
    - What should the plan say?
    - Do we have to keep a record of each one?
  keywords: [incident response plan, security incident procedures, response and reporting, incident log, incident form, escalation]
  answer: >-
    You must have an incident response plan, meaning policies and procedures for handling security
    incidents. Under that mandatory standard, response and reporting is Required: recognize and
    respond to incidents that you know of or suspect, limit the harm as far as practicable, and
    document each incident and how it ended. A small practice's plan can be a few pages. Say whom
    staff tell and how fast, who takes charge, how to isolate affected devices and preserve
    evidence, and how you will decide whether there was a reportable breach. List phone numbers for
    IT support, your insurer and your lawyer, and keep a printed copy. Patients must be told of a
    breach within 60 days at most, or 30 in Florida for electronic data (as of December 2026).
    Retain incident records for six years.
  citations: ["164.308(a)(6)(i)", "164.308(a)(6)(ii)", "164.316(b)(2)(i)"]

- id: security-contingency-plan
  question: What contingency plan does HIPAA require?
  alsoAsked:
    - Do we need a business continuity plan?
    - What are the five parts of a HIPAA contingency plan?
    - Must a covered entity plan for natural disasters and system failures?
    - Our EHR is hosted by a vendor. Do we still need an emergency plan?
    - What is the difference between a contingency plan and a disaster recovery plan?
    - Does a small office need a written disaster preparedness plan for its data?
    - What plan must we have in case a fire, flood or crash knocks out our systems?
    - If the building burned down we'd have no plan for the computers. Does HIPAA require one?
    - What's in a disaster binder?
  askedInSpanish:
    - ¿Qué plan de contingencia exige HIPAA?
    - ¿Necesitamos un plan de emergencia para los datos de los pacientes?
    - Nuestro sistema está en la nube, ¿igual hace falta un plan para desastres?
  followUps:
    - What has to be in it?
    - Even if our records are in the cloud?
  keywords: [contingency plan, business continuity, emergency preparedness, fire, flood, natural disaster]
  answer: >-
    You must have a contingency plan for any emergency that damages systems holding electronic
    patient information, such as a fire, storm, vandalism or equipment failure. The standard is
    mandatory and has five parts. Three are Required: a data backup plan, a disaster recovery plan
    for restoring lost data, and an emergency mode operation plan for keeping information secure
    while you work through the crisis. Two are Addressable: testing and revising the plan, and
    ranking which applications and data matter most. A cloud vendor may handle some of this, but you
    still need your own plan for when the vendor, your internet or your building is unavailable.
    Keep a copy off site.
  citations: ["164.308(a)(7)(i)", "164.308(a)(7)(ii)"]

- id: security-hurricane-preparation
  question: How should we protect patient records when a hurricane is coming?
  alsoAsked:
    - A storm is headed our way. What do we do with the computers and charts?
    - Can we take the server home when we evacuate?
    - What should be on our hurricane season checklist for patient data?
    - How do we get our records ready for a flood?
    - A Category 3 is due Thursday. What do we do with the server and the charts?
    - We've been told to evacuate. Can the doctor take the server with him?
    - Our file room is on the ground floor and a storm surge is forecast. How do we prepare?
    - We're boarding up tomorrow ahead of a tropical storm. What about patient data?
    - Storm's coming. Records checklist?
    - Unplug the computers before landfall?
    - Get charts off the floor before the storm?
    - Can laptops evacuate with us?
    - Back up before we ride out the hurricane?
  askedInSpanish:
    - Viene un huracán, ¿cómo protegemos los expedientes?
    - ¿Podemos llevarnos el servidor si hay que evacuar por la tormenta?
    - ¿Qué hacemos con los récords y las computadoras antes de un ciclón?
  followUps:
    - What about hurricanes?
    - What if a storm's coming?
    - Can we take it when we evacuate?
  keywords: [hurricane, tropical storm, evacuation, storm checklist, flooding]
  answer: >-
    Before a hurricane, make a fresh backup, check that it restores and keep an encrypted copy
    outside the storm's path. HIPAA requires backup, disaster recovery and emergency mode plans, and
    they apply in a declared emergency too. The remaining steps are recommended practice. Shut down
    equipment, raise it and paper charts off the floor and away from windows, and lock up. You may
    take a server or laptops with you: back them up first, encrypt them, record who has each and
    never leave them in a car. Carry a printed copy of your plan and vendors' numbers. Afterward,
    account for every device and chart, and assess anything missing as a possible breach.
  citations: ["164.308(a)(7)(i)", "164.308(a)(7)(ii)", "164.310(d)(2)(iv)", "164.530(c)(1)"]

- id: security-data-backups
  question: What are HIPAA's backup requirements?
  alsoAsked:
    - Must a covered entity keep retrievable exact copies of ePHI?
    - Is an external hard drive good enough for our nightly backup?
    - Does our cloud EHR's backup cover us?
    - Should backups be encrypted?
    - What is a data backup plan?
    - Do we have to back up our computers?
    - Are we required to keep a backup copy of the EHR?
    - Our server has never been backed up, as far as I know. Does HIPAA require it?
    - Our charts are hosted by the software company. Do we still need our own backup?
    - We back up the practice software but not the X-ray folder. Is that enough?
    - The doctor thinks paying for backups is a waste. Are they optional?
    - Are backups mandatory?
    - What all needs backing up?
    - Do scanned forms need a backup?
    - Must we keep a spare copy of our data?
    - Do we need a written backup plan?
  askedInSpanish:
    - ¿Qué exige HIPAA sobre las copias de seguridad?
    - ¿Estamos obligados a hacer respaldos de los datos de pacientes?
    - ¿Sirve un disco duro externo para el backup?
  followUps:
    - Do we have to back it up?
    - Doesn't our vendor do that?
    - Do we have to back that up?
    - The X-rays too?
  keywords: [backup, data backup plan, exact copies, offline backup, nightly, external drive]
  answer: >-
    You must back up your electronic patient information: a data backup plan, with exact copies that
    you can actually get back, is Required. The rule does not say how often or where, so let your
    risk analysis decide. Daily backups are common, with one copy off site and one offline or
    otherwise out of ransomware's reach. Include images, scanned documents and billing data as well
    as the health record. Encrypt the copies and try a restore from time to time. An online backup
    company needs a business associate agreement. If a vendor hosts your records, confirm in writing
    what it backs up and how you would recover it.
  citations: ["164.308(a)(7)(ii)(A)", "164.308(b)(1)"]

- id: security-backup-frequency-and-location
  question: How often must we back up patient data, and must backups be kept off site?
  alsoAsked:
    - Do backups have to be stored off site?
    - Does HIPAA require daily backups?
    - Is backing up once a week enough?
    - Can the backup drive stay next to the server?
    - How long do we keep old backups?
    - Is the 3-2-1 backup rule a legal requirement?
    - We back up on Fridays to a drive that sits on top of the server. Is that enough?
    - IT says HIPAA demands nightly backups stored in another state. Does it?
    - Our only backup never leaves the building. Does a copy have to be somewhere else?
    - We overwrite the same backup every night. Should we keep older ones?
    - Daily or weekly backups?
    - Must backups be off site?
    - Where should the backup drive live?
    - Is once a month enough for backups?
    - How many old backups do we save?
  askedInSpanish:
    - ¿Cada cuánto hay que hacer el respaldo de los datos?
    - ¿La copia de seguridad tiene que guardarse fuera de la oficina?
    - ¿HIPAA exige un backup diario?
  followUps:
    - How often?
    - Do they have to be off site?
    - How long do we keep them?
    - How often should it run?
    - Can the copy stay in the office?
  keywords: [backup frequency, daily backup, off-site backup, backup location, backup retention, "3-2-1"]
  answer: >-
    HIPAA sets no backup schedule and does not expressly require off-site storage. What is Required
    is a plan that keeps retrievable, exact copies of your electronic patient information and lets
    you restore it after a fire, storm or system failure. A copy kept beside the server is unlikely
    to achieve that, so the recommended practice is a daily backup, with one encrypted copy off site
    and one out of ransomware's reach. Choose the frequency by how much work you could afford to
    lose, and write it down. The rule gives no retention period for backups either: keep enough
    generations to recover from damage noticed weeks later. An online backup company needs a
    business associate agreement.
  citations: ["164.308(a)(7)(ii)(A)", "164.308(a)(7)(ii)(B)", "164.308(b)(1)"]

- id: security-disaster-recovery
  question: What goes in a disaster recovery plan, and how fast must we restore data?
  alsoAsked:
    - Our server crashed. What does HIPAA expect us to have ready?
    - Must a covered entity have procedures to restore lost data?
    - Does HIPAA set a recovery time objective?
    - Which systems should we bring back first?
    - What is an applications and data criticality analysis?
    - Do we need a business impact analysis?
    - How do we get our records back after a hard drive failure?
    - If the server dies, how quickly does HIPAA expect us to get the data back?
    - Which system do we restore first?
  askedInSpanish:
    - ¿Qué debe incluir el plan de recuperación ante desastres?
    - ¿En cuánto tiempo hay que restaurar los datos?
    - Se dañó el servidor, ¿qué espera HIPAA que tengamos listo?
  followUps:
    - How fast do we have to be back up?
  keywords: [disaster recovery, restore data, server crash, recovery time, criticality analysis, business impact analysis, RTO, priority systems]
  answer: >-
    A disaster recovery plan, which is Required, sets out how you will restore lost data, and the
    current rule gives no deadline for restoring it. Say where the backups are, who restores them,
    on what equipment, and how to reach your vendors. The order of recovery comes from an
    applications and data criticality analysis, which is Addressable, so you must do it if
    reasonable and appropriate. It simply ranks your systems by how badly you need them, for
    instance charts and prescribing first, then scheduling, then billing. An update proposed on
    January 6, 2025 would require restoring critical systems within 72 hours, but it was not final
    as of October 2026.
  citations: ["164.308(a)(7)(ii)(B)", "164.308(a)(7)(ii)(E)"]

- id: security-emergency-mode-operation
  question: How must we protect patient information during an outage?
  alsoAsked:
    - What is an emergency mode operation plan?
    - Do we need downtime procedures for when the EHR is unavailable?
    - The power and internet are out. How do we keep working securely?
    - Is the Security Rule suspended during a declared emergency?
    - Can staff use personal email while our systems are down?
    - Must a covered entity keep its safeguards running in a disaster?
    - We are seeing patients from a temporary location after a storm. What security applies?
    - The internet is down and staff want to use personal email until it's back. What rules apply?
    - Power's out. Do safeguards still count?
  askedInSpanish:
    - Se fue la luz y el internet, ¿cómo seguimos trabajando de forma segura?
    - ¿Qué hacemos cuando se cae el sistema de récords?
    - ¿Qué es un plan de operación en modo de emergencia?
  followUps:
    - What do we do while the system is down?
  keywords: [emergency mode, downtime procedures, outage, power failure, EHR down, temporary location, paper fallback]
  answer: >-
    During an outage you must keep protecting patient information, and HHS guidance says the
    Security Rule is not suspended in a declared emergency. An emergency mode operation plan is
    Required. It describes how you will keep up the essential processes that protect electronic
    patient information while normal systems are unavailable. Decide ahead of time who declares
    downtime, which devices and connections may be used, how access stays limited to the right
    people and how equipment is secured at a temporary site. Keep paper forms and a contact list
    ready, and steer staff away from workarounds such as personal email. Afterward, enter the
    downtime notes into the record and remove any temporary access.
  citations: ["164.308(a)(7)(ii)(C)", "164.308(a)(7)(i)"]

- id: security-contingency-testing
  question: Do we have to test our backups and disaster plan?
  alsoAsked:
    - How often must a covered entity test its contingency plan?
    - Is a tabletop exercise enough?
    - We have never tried restoring from backup. Is that a problem?
    - What are testing and revision procedures?
    - Does HIPAA require an annual disaster drill?
    - How do we document a test restore?
    - When should we revise our emergency plan?
    - Our backup says "successful," but we've never tried restoring it. Must we?
    - Do we need a disaster drill?
  askedInSpanish:
    - ¿Tenemos que probar los respaldos?
    - ¿Cada cuánto hay que hacer un simulacro del plan de contingencia?
    - Nunca hemos intentado restaurar el backup, ¿es un problema?
  followUps:
    - Do we have to test it?
    - How often should we test them?
  keywords: [test restore, tabletop exercise, drill, testing and revision, disaster test, verify backups]
  answer: >-
    Testing your backups and disaster plan periodically, and revising the plan, is Addressable: you
    must do it if it is reasonable and appropriate, or document why not and adopt an equivalent
    measure where reasonable. It is hard to justify skipping, because backups are Required to be
    retrievable and only a test shows that they are. The current rule sets no schedule or method. A
    small office might restore sample files every few months and once a year talk through a
    scenario, such as ransomware on a Monday morning. Record the date, who took part, how long
    recovery took and what went wrong. Then revise the plan, and do so again whenever systems,
    vendors or key people change.
  citations: ["164.308(a)(7)(ii)(D)", "164.308(a)(7)(ii)(A)"]

- id: security-vendor-assurances
  question: What does the Security Rule require before a vendor handles our electronic patient information?
  alsoAsked:
    - What are satisfactory assurances for ePHI?
    - Is a vendor's verbal promise to keep our data secure enough?
    - Can our IT company have remote access before the contract is signed?
    - What does 164.308(b) require?
    - Who gets security assurances from our vendor's subcontractors?
    - How far must we look into a vendor's security before we sign?
  askedInSpanish:
    - ¿Qué garantías de seguridad hay que pedirle a un proveedor antes de darle datos electrónicos?
    - ¿Puede el técnico tener acceso remoto antes de firmar el contrato?
    - ¿Basta la palabra del proveedor de que protegerá nuestros datos?
  followUps:
    - Is their word enough?
    - Can they start before it's signed?
  keywords: [satisfactory assurances, written contract, vendor security, due diligence, IT company, managed service provider, vendor questionnaire]
  answer: >-
    You must have a written agreement before a vendor creates, receives, keeps or sends electronic
    patient information for you, giving satisfactory assurances that it will protect the
    information. Putting those assurances in a written contract or other qualifying arrangement is
    Required, so a verbal promise or a claim on a website will not do. The usual form is a business
    associate agreement. You do not need one with the vendor's subcontractors, because the vendor
    must obtain those. The current rule does not make you audit vendors or send questionnaires,
    though asking about encryption, backups and remote access helps your own risk analysis. Keep the
    signed agreement for six years after it ends.
  citations: ["164.308(b)(1)", "164.308(b)(3)", "164.308(b)(2)"]

- id: security-vendor-contract-terms
  question: Which security terms must a business associate contract contain?
  alsoAsked:
    - What are the Security Rule's organizational requirements for vendor contracts?
    - Must a BAA make the vendor report security incidents?
    - What does 164.314(a) say has to be in the agreement?
    - Do security obligations flow down to subcontractors?
    - Our BAA only talks about privacy. Is something missing?
    - Does the contract have to say the vendor will follow the Security Rule?
    - Can the agreement excuse reports of unsuccessful attacks?
  askedInSpanish:
    - ¿Qué cláusulas de seguridad debe tener el BAA?
    - ¿El contrato debe obligar al proveedor a reportar incidentes de seguridad?
    - Nuestro acuerdo de socio comercial solo habla de privacidad, ¿le falta algo?
  followUps:
    - What does it have to say about security?
  keywords: [BAA security clauses, organizational requirements, report security incidents, flow-down, subcontractor contract, other arrangements]
  answer: >-
    A business associate contract must contain three Required security terms when electronic patient
    information is involved. The business associate must agree to follow the Security Rule. It must
    bind any subcontractor that handles the information to the same rule by contract. And it must
    report to you any security incident it learns of, including breaches of unsecured information.
    The same terms apply between a business associate and its subcontractor. Certain other
    arrangements, such as a memorandum between government agencies, can substitute. HHS guidance
    lets the parties work out the detail and frequency of reports on routine failed attacks. These
    terms come on top of those the Privacy Rule requires.
  citations: ["164.314(a)(2)", "164.314(a)(1)", "164.314(a)(2)(i)"]

- id: security-group-health-plan-documents
  question: What does the Security Rule require of a group health plan and its employer sponsor?
  alsoAsked:
    - Must plan documents be amended to protect ePHI?
    - We self-fund our employee health plan. What security terms do we need?
    - Does a plan sponsor have to report security incidents to the plan?
    - What does 164.314(b) require?
    - Can a medical office mark the group health plan section of the SRA not applicable?
    - Our HR department only gets enrollment data. Do the plan security provisions apply?
    - How must an employer safeguard electronic claims data from its health plan?
  askedInSpanish:
    - ¿Qué exige la Regla de Seguridad a un plan de salud grupal y al empleador?
    - ¿Hay que modificar los documentos del plan para proteger los datos electrónicos?
    - ¿El patrocinador del plan debe reportarle los incidentes de seguridad?
  keywords: [group health plan, plan sponsor, plan documents, self-funded, employer, adequate separation, plan amendment]
  answer: >-
    A group health plan must make sure its plan documents commit the employer sponsoring it to
    protect the electronic health information it handles for the plan. Four terms are Required. The
    sponsor must use reasonable and appropriate safeguards, back up the separation between plan
    administration and its other functions with security measures, have its agents agree to protect
    the information, and report security incidents to the plan. The standard does not apply if the
    sponsor receives only enrollment information, summary information for getting bids or changing
    the plan, or information released under an individual's authorization. It concerns employee
    health plans, so it does not reach a practice's patient records.
  citations: ["164.314(b)(1)", "164.314(b)(2)"]
