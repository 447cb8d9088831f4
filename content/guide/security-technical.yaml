- id: security-technical-access-control
  question: What technical access controls must our systems have?
  alsoAsked:
    - What does the access control standard require?
    - What are the technical safeguards in the Security Rule?
    - Must every computer with patient data be protected by a login?
    - Which security features should we look for in practice software?
    - Can patient files sit in a shared folder that anyone can open?
    - Do access limits apply to apps and integrations as well as people?
    - What does 164.312 require of an application that stores ePHI?
    - Which technical safeguards does the Security Rule list?
  askedInSpanish:
    - ¿Qué controles técnicos de acceso deben tener nuestros sistemas?
    - ¿Toda computadora con datos de pacientes tiene que pedir usuario y clave?
    - ¿Qué funciones de seguridad debe traer el software del consultorio?
  keywords: [access control, technical safeguards, login required, software features, shared folder, integrations, "164.312"]
  answer: >-
    Systems that hold electronic patient information must let in only the people and programs that
    you have granted access. This access control standard is mandatory and has four specifications.
    Unique user identification and an emergency access procedure are Required. Automatic logoff and
    encryption of stored data are Addressable, so you must use them if reasonable and appropriate.
    The other technical safeguards are audit controls, integrity, authentication and transmission
    security. In practice, put a login on every computer and application, set permissions by role,
    restrict shared folders and review which outside apps are connected. When buying software,
    confirm that it supports each of these and then turn them on.
  citations: ["164.312(a)(1)", "164.312(a)(2)", "164.312"]

- id: security-shared-logins
  question: Can staff share a login?
  alsoAsked:
    - Does every employee need their own username?
    - May a covered entity assign the same log-on ID to several workers?
    - Our front desk all uses one account. Is that okay?
    - Can my assistant chart under the doctor's password?
    - What is unique user identification?
    - Can a temp use a generic account?
    - We want to save on software licenses by sharing a user. Is that allowed?
    - Can two receptionists use the same username and password?
    - Is it okay for employees to use the same password?
    - The new temp has no account yet. Can she just sign in as me?
    - The dentist gives his assistant his password so she can enter notes. Is that okay?
    - Everybody up front gets into Dentrix as "frontdesk." Do we have to change that?
    - Our software charges per user, so the hygienists split one account. Is that allowed?
    - Can I borrow a coworker's login?
    - One username for the whole office?
    - Can she chart under my name?
    - Does the fill-in need her own sign-on?
    - Okay to lend my EHR password?
  askedInSpanish:
    - ¿Pueden los empleados compartir un usuario y contraseña?
    - En la recepción todas entran con la misma cuenta, ¿está bien?
    - ¿Cada persona necesita su propio login?
    - ¿Puede la asistente usar la clave del doctor?
  followUps:
    - Can they share one?
    - Does everyone need their own?
    - What about temps?
    - Even just for a day?
    - Can't she just use mine?
  keywords: [shared login, unique user ID, generic account, password sharing, username, individual accounts, group account]
  answer: >-
    Staff may not share a login to a system that holds electronic patient information. Unique user
    identification is Required: each user needs a name or number of their own so that activity can
    be traced to one person. That holds for the smallest office, and for temps, students and IT
    support. An assistant should never work under a doctor's credentials, so use the software's
    delegate features instead. Several people may use the same computer if each signs in separately.
    A common desktop account is defensible only if it gives no access to patient information,
    including saved files and email. Replace any shared accounts now and change their passwords.
  citations: ["164.312(a)(2)(i)", "164.312(d)", "164.312(b)"]

- id: security-shared-computer
  question: Can several staff members use the same computer?
  alsoAsked:
    - Does each employee need their own PC?
    - We have one computer at the front desk for three people. Is that allowed?
    - Is a common Windows account fine if everyone has a separate EHR login?
    - How should staff switch users on an exam room computer?
    - There's one PC at the front desk and three of us use it. Is that allowed?
    - The hygienists rotate through the same operatory computer. Does each need her own Windows account?
    - We can't afford a machine for everyone. Can people take turns on one?
    - The morning and evening receptionists use the same desktop. What should they do at shift change?
    - One computer, two employees okay?
    - Can we pass around one office laptop?
    - Must everyone have their own PC?
    - Generic Windows sign-in with separate EHR logins?
    - Should the common PC save browser passwords?
  askedInSpanish:
    - ¿Pueden varias personas usar la misma computadora?
    - ¿Cada empleado necesita su propio ordenador?
    - Tenemos una sola PC en la recepción para tres personas, ¿se permite?
  followUps:
    - Can they at least share the computer?
    - What if we all use the same PC?
    - Even with our own logins?
  keywords: [shared computer, shared workstation, switch user, common Windows account]
  answer: >-
    Several people may use the same computer, as long as each signs in to patient information with a
    unique login of their own. HIPAA requires unique user identification, not a machine for each
    person. Have staff lock the screen or sign out when they step away, never work in a session that
    someone else opened, and keep browsers from saving passwords under a common account. Separate
    Windows or Mac accounts are the safer setup. A common desktop account is defensible only if it
    gives no access to patient information, including scans, downloads and email, and everyone has a
    separate login to the systems that do.
  citations: ["164.312(a)(2)(i)", "164.310(b)", "164.312(a)(2)(iii)"]

- id: security-emergency-access
  question: How do we get into patient records in an emergency if normal access fails?
  alsoAsked:
    - What is a break-glass procedure?
    - Must a covered entity have an emergency access procedure?
    - The only person with the admin password is unreachable. What should we have in place?
    - Can a nurse override chart restrictions in a crisis?
    - What if the doctor dies and nobody can log in?
    - What does 164.312(a)(2)(ii) require?
    - Should we keep a sealed spare administrator account?
    - Must staff have a way to open a locked electronic chart in an emergency?
    - Only the manager knows the admin password. How would we get in if she were hospitalized?
    - Spare login in the safe okay?
  askedInSpanish:
    - ¿Cómo entramos a los expedientes en una emergencia si falla el acceso normal?
    - La única persona con la clave de administrador no aparece, ¿qué debemos tener previsto?
    - ¿Es obligatorio un procedimiento de acceso de emergencia?
  followUps:
    - What if it's an emergency and we're locked out?
  keywords: [emergency access procedure, break glass, override, locked out, spare admin account, sealed credentials]
  answer: >-
    Set up a way into your electronic records before an emergency, because an emergency access
    procedure is Required. It explains how authorized people will get the electronic patient
    information they need when the usual route is unavailable, as in a system failure, a medical
    crisis or the sudden absence of your only administrator. Common approaches are a break-glass
    override in the health record, a spare administrator account whose credentials are sealed in a
    safe, and a protected read-only copy of key information. Say who may use each and when. Log
    every use, review it afterward and reset the credentials. Borrowing a coworker's password is not
    an emergency procedure.
  citations: ["164.312(a)(2)(ii)", "164.312(b)"]

- id: security-automatic-logoff
  question: How soon must computers lock or log off when idle?
  alsoAsked:
    - Does HIPAA set a screen timeout?
    - Is a 15-minute inactivity limit required?
    - What is automatic logoff?
    - Our providers hate being signed out. Can we turn off the timeout?
    - Does a password-protected screen saver count?
    - Must a covered entity end inactive sessions?
    - What session timeout should our web app use for HIPAA?
    - Must a computer sign the user out when she steps away from it?
    - Do screens have to lock by themselves when nobody is using them?
    - The operatory computers lock every two minutes and the doctor is going nuts. Can we lengthen it?
    - Our front desk PC stays logged in all day, even through lunch. Does it need a timer?
    - IT asked how many minutes to set for the screen timeout. What does HIPAA say?
    - The hygienist turned off auto-lock because she's always gloved. Is that allowed?
    - Is a 15-minute timeout okay?
    - Does a screensaver with a password count?
    - Must the EHR kick us out when idle?
    - How long before screens lock?
    - Can we disable the inactivity timer?
  askedInSpanish:
    - ¿A los cuántos minutos se debe bloquear la pantalla?
    - ¿HIPAA exige el cierre de sesión automático?
    - ¿Podemos quitar el tiempo de inactividad de las computadoras?
  followUps:
    - After how many minutes?
    - Can we turn it off?
    - Does it have to time out?
  keywords: [automatic logoff, timeout, screen lock, inactivity, idle, session, screen saver, minutes]
  answer: >-
    HIPAA sets no number of minutes after which an idle computer must lock or log off. Automatic
    logoff, which ends a session after a set period of inactivity, is Addressable: you must use it
    if reasonable and appropriate, or document why not and adopt an equivalent measure where
    reasonable. A screen lock that needs a password is a common way to achieve the purpose. Choose
    the time by location. A few minutes suits an exam room or front desk, while 10 or 15 may be
    reasonable in a private office. Those figures are common practice, not law. Record your settings
    and reasons, apply them to phones and remote sessions as well, and teach staff to lock the
    screen whenever they walk away.
  citations: ["164.312(a)(2)(iii)", "164.306(d)(3)"]

- id: security-encryption-at-rest
  question: Does HIPAA require us to encrypt our computers and stored data?
  alsoAsked:
    - Is encryption mandatory under the Security Rule?
    - Do our laptops have to be encrypted?
    - Must a covered entity encrypt data at rest?
    - Is BitLocker or FileVault good enough?
    - Does HIPAA specify AES-256?
    - Our server is in a locked closet. Does it still need encryption?
    - Does the patient database need to be encrypted?
    - Do we have to encrypt everything?
    - Is encryption mandatory, or only recommended?
    - Our IT company quoted $2,000 to encrypt the server. Do we really have to?
    - The doctor's laptop has patient files on it and goes everywhere with him. Must it be encrypted?
    - The desktops never leave the building. Can we skip encrypting them?
    - Our imaging vendor says encryption will slow things down. Can we leave that drive unencrypted?
    - Is BitLocker required?
    - Must hard drives be scrambled?
    - Do front desk PCs need encryption?
    - Is FileVault good enough?
    - Does the Dentrix database have to be encrypted?
  askedInSpanish:
    - ¿HIPAA obliga a encriptar las computadoras?
    - ¿Es obligatorio cifrar los datos de los pacientes?
    - ¿Las laptops de la oficina tienen que estar encriptadas?
    - ¿Hace falta el cifrado del servidor?
  followUps:
    - Does it have to be encrypted?
    - What kind should we use?
    - Does that go for the server too?
    - Does the laptop have to be encrypted?
  keywords: [encryption at rest, full-disk encryption, BitLocker, FileVault, AES, laptop encryption, encryption and decryption, stored data]
  answer: >-
    Encryption of stored patient information is Addressable, not flatly required: you must encrypt
    if it is reasonable and appropriate. If not, you must document why and use an equivalent measure
    where reasonable. For laptops, phones and portable drives it is very hard to justify going
    without. The rule names no algorithm, and built-in tools such as BitLocker and FileVault are
    commonly used. A login password alone is not encryption. There is also a payoff: losing data
    that was encrypted in line with HHS guidance, with the key still safe, does not trigger breach
    notices. An update proposed on January 6, 2025 would generally require encryption, but it was
    not final as of October 2026.
  citations: ["164.312(a)(2)(iv)", "164.306(d)(3)", "164.402"]

- id: security-password-is-not-encryption
  question: Is a password on a computer the same as encryption?
  alsoAsked:
    - Is a Windows password the same as encryption?
    - Our laptops have a login. Does that count as encrypted?
    - Is password protection enough to make patient data secured?
    - How can I tell whether a computer is encrypted?
    - The laptop asks for a password when it starts. Does that mean it's encrypted?
    - Is a Windows PIN the same as encryption?
  askedInSpanish:
    - ¿Tener contraseña es lo mismo que estar encriptado?
    - La laptop pide clave al entrar, ¿eso cuenta como cifrado?
    - ¿Cómo sé si mi computadora está encriptada?
  followUps:
    - Isn't a password enough?
    - How do I check whether it's turned on?
  keywords: [password protected, login versus encryption, BitLocker status, FileVault status, unsecured]
  answer: >-
    A login password is not encryption. Without encryption, a thief can remove the drive and read
    the files without ever signing in. To check a computer, look for BitLocker or Device encryption
    in Windows settings, or FileVault on a Mac, and record that it is on. Store the recovery key
    away from the device. Current iPhones and most Android phones are encrypted once a passcode is
    set. Encryption is Addressable, so you must use it if reasonable and appropriate, as it nearly
    always is for portable devices. Losing a device with patient information that had only a
    password is presumed to be a breach, unless your assessment shows a low probability of
    compromise.
  citations: ["164.312(a)(2)(iv)", "164.304", "164.402"]

- id: security-audit-controls
  question: What audit logs must our systems keep?
  alsoAsked:
    - What are audit controls?
    - Does HIPAA require an audit trail in our EHR?
    - Which events does a covered entity have to log?
    - Our old software does not record who viewed a chart. Is that a problem?
    - Do we need logging on email and file servers too?
    - What should our app record to meet HIPAA logging rules?
    - Can my doctor's office tell who opened my record?
    - Our old imaging program doesn't record who opened what. Is that a problem?
    - Must software track who viewed a chart?
  askedInSpanish:
    - ¿Qué registros de auditoría deben llevar nuestros sistemas?
    - ¿El programa tiene que guardar quién abrió cada expediente?
    - ¿HIPAA exige una bitácora de accesos en el récord electrónico?
  followUps:
    - What do they have to record?
  keywords: [audit controls, audit trail, logging, access log, event log, who viewed, record activity]
  answer: >-
    Any system that contains or uses electronic patient information must have a way to record and
    examine activity, usually an audit log. This audit controls standard is mandatory, and you can
    meet it with hardware, software or procedures. The rule does not list the events to capture, so
    base that on your risks. A useful log shows who signed in, which records they viewed, changed,
    printed, exported or deleted, and when, along with changes to permissions. Turn logging on for
    email, file storage and remote access as well as the health record, and protect the logs from
    editing. Reviewing them regularly is separately Required. If a system cannot log, add another
    control or replace it.
  citations: ["164.312(b)", "164.308(a)(1)(ii)(D)"]

- id: security-audit-log-retention
  question: How long do we have to keep audit logs?
  alsoAsked:
    - Must system logs be retained for six years?
    - Is there a HIPAA log retention period?
    - Our email service only keeps 90 days of logs. Is that enough?
    - When can a covered entity purge its audit trail?
    - Do firewall logs count as required documentation?
    - Should we export the access history before leaving our EHR vendor?
    - How many years of access logs should a SaaS vendor store?
    - Our software wipes its access history after 90 days. Is that too soon?
    - Keep audit trails six years?
  askedInSpanish:
    - ¿Cuánto tiempo hay que guardar los registros de auditoría?
    - ¿Los logs del sistema se conservan seis años?
    - ¿Cuándo podemos borrar la bitácora de accesos?
  followUps:
    - How long do we keep them?
  keywords: [log retention, audit trail retention, purge logs, six years, raw logs, archive logs]
  answer: >-
    The Security Rule sets no explicit retention period for raw audit logs, though six years is the
    cautious choice. Its six-year requirement applies to your policies and to records of actions and
    assessments that the rule says to document. People disagree about whether that reaches every
    log, so many organizations keep audit trails of patient record access for six years. At a
    minimum, keep your log review records and any logs tied to an incident that long. For other
    technical logs, choose a period that would let you investigate a problem found months later, and
    write it down. Check your vendors' default settings, and export the history before you leave a
    system.
  citations: ["164.316(b)(2)(i)", "164.312(b)", "164.308(a)(1)(ii)(D)"]

- id: security-data-integrity
  question: How must we protect electronic records from improper changes or deletion?
  alsoAsked:
    - What is the integrity standard?
    - What is a mechanism to authenticate ePHI?
    - Does HIPAA require checksums or digital signatures?
    - How can a covered entity show that a record has not been tampered with?
    - Should staff be able to delete or overwrite chart notes?
    - How do we detect corrupted patient data?
    - What keeps someone from secretly altering my electronic chart?
    - Anyone here can edit or delete a signed note. Does HIPAA require us to stop that?
    - Should finished notes be locked?
  askedInSpanish:
    - ¿Cómo protegemos los expedientes electrónicos contra cambios indebidos?
    - ¿Debe el personal poder borrar o sobrescribir notas del récord?
    - ¿Qué pide la norma de integridad de los datos?
  keywords: [data integrity, tampering, alteration, checksum, hash, digital signature, corruption, version history]
  answer: >-
    You must have policies and procedures that keep electronic patient information from being
    improperly changed or destroyed, whether by a person or by a technical fault. This is the
    mandatory integrity standard. Under it is one Addressable specification: an electronic way to
    confirm that data has not been altered or destroyed without authorization. You must use one if
    reasonable and appropriate. Checksums, digital signatures and version histories are examples,
    and many record systems have them built in. In practice, limit who can edit or delete, lock
    signed notes and correct them by addendum, keep the audit trail on and verify your backups. Ask
    your vendor how its product detects tampering or corruption.
  citations: ["164.312(c)(1)", "164.312(c)(2)"]

- id: security-multi-factor-authentication
  question: Does HIPAA require multi-factor authentication?
  alsoAsked:
    - Is two-factor login mandatory for our EHR and email?
    - What is person or entity authentication?
    - Is a password alone enough to sign in?
    - Must a covered entity use MFA for remote access?
    - Are text message codes acceptable for 2FA?
    - Can we log in with fingerprints, badges or passkeys?
    - Our staff do not want to use an authenticator app. Do they have to?
    - How must a system verify that users are who they claim to be?
    - Do we have to use those codes on our phones to log in?
    - Do staff need a code from their phone as well as a password to sign in?
    - Staff hate typing a six-digit code every morning. Can we turn it off?
    - Our IT guy wants everyone on Duo and says HIPAA requires it. Does it?
    - We log into office email with only a password. Is that enough?
    - The EHR offers two-step sign-in as an option. Do we have to switch it on?
    - Is 2FA mandatory?
    - Texted code or authenticator app?
    - Do we need YubiKeys?
    - Two-step login for remote access?
    - Can we skip the second login step?
  askedInSpanish:
    - ¿HIPAA exige la autenticación de dos factores?
    - ¿Es obligatoria la verificación en dos pasos para el correo y el récord electrónico?
    - ¿Basta con la contraseña o necesitamos MFA?
  followUps:
    - Do we need two-factor too?
    - Are texted codes good enough?
    - Do we need the code thing too?
    - Is two-step a must?
  keywords: [MFA, multi-factor authentication, two-factor, 2FA, authenticator app, passkey, biometrics, person or entity authentication]
  answer: >-
    The current Security Rule does not require multi-factor authentication (MFA) by name, though
    your risk analysis will usually call for it. Its mandatory authentication standard requires you
    to verify that whoever seeks access to electronic patient information is who they claim to be,
    and leaves the method to you. You must also reduce your risks to a reasonable level, and because
    passwords are so often stolen, that usually means MFA on email, remote access, cloud systems and
    administrator accounts. An authenticator app, security key or passkey is stronger than a texted
    code, though any of them beats a password alone. An update proposed on January 6, 2025 would
    generally require MFA, but it was not final as of October 2026.
  citations: ["164.312(d)", "164.308(a)(1)(ii)(B)"]

- id: security-cloud-storage
  question: Can we store patient information in the cloud?
  alsoAsked:
    - May a covered entity use a cloud service to store or process ePHI?
    - Is Dropbox, Google Drive, OneDrive or iCloud okay for patient files?
    - Does a cloud provider need a BAA if the data is encrypted and it has no key?
    - Can ePHI be kept on servers outside the United States?
    - Is a cloud EHR allowed, or must the server be on site?
    - Who is responsible for security, us or the hosting company?
    - Can we keep a patient list in Google Sheets?
    - What does it take to host patient data on AWS or Azure?
    - We keep scanned insurance cards in a free Dropbox. Is that okay?
    - The doctor wants to ditch the server and put patient files on OneDrive. What's needed?
    - Our recall list lives in a Google Doc the whole team edits. Is that allowed?
    - The storage site says everything's encrypted and they can't see it. Can we park charts there?
    - Google Drive for patient files?
    - Can X-rays live in iCloud?
    - Is Box okay for charts?
    - Can we stash scans online?
    - Personal Dropbox for patient forms?
  askedInSpanish:
    - ¿Podemos guardar información de pacientes en la nube?
    - ¿Se puede usar Google Drive o Dropbox para los expedientes?
    - ¿Está permitido tener los récords en un servidor en línea?
  followUps:
    - What about Dropbox or Google Drive?
    - Is the free version okay?
    - What about Dropbox?
    - Can it go on Google Drive?
  keywords: [cloud storage, Dropbox, Google Drive, OneDrive, iCloud, AWS, hosting, shared responsibility, offshore servers]
  answer: >-
    You may keep patient information in the cloud if you have a business associate agreement with
    the provider and otherwise follow the Security Rule. HHS guidance says the provider is a
    business associate even if it holds only encrypted data and has no key. Free and personal plans
    generally offer no agreement. Include the service in your risk analysis and learn which
    safeguards are yours to set, typically user accounts, multi-factor authentication, sharing
    links, logging and backups. No service is compliant on its own. HIPAA does not forbid storage
    abroad, although you must weigh the added risk, and some state laws, including Florida's, and
    some payer contracts restrict it.
  citations: ["164.308(b)(1)", "164.314(a)(2)", "164.308(a)(1)(ii)(A)"]

- id: security-phones-and-personal-devices
  question: Can staff use smartphones, tablets or their own devices for patient information?
  alsoAsked:
    - Does HIPAA allow providers to access ePHI on mobile devices?
    - Do we need a BYOD policy?
    - Can I check work email or the EHR on my personal iPhone?
    - Is mobile device management required?
    - Can we take clinical photos with our own phones?
    - How should we secure the office iPads?
    - Do we have to be able to remotely wipe an employee's cell phone?
    - May the doctor use her personal laptop for charting?
    - Can the doctor check charts and work email on her own cell phone?
    - Our assistant snaps intraoral pictures on her own iPhone. Is that okay?
    - The dentist wants the practice software app on his personal iPad. What has to be set up?
    - I get office email on my Samsung, and it mentions patients. Do I need anything special?
    - Wound photos on the nurse's cell are syncing to her iCloud. Is that a problem?
    - Can I use my own phone for charts?
    - Patient pics in my camera roll?
    - Must we be able to wipe staff phones?
    - Personal MacBook for patient notes okay?
  askedInSpanish:
    - ¿Pueden los empleados usar su celular personal para información de pacientes?
    - ¿Puedo abrir el récord electrónico en mi teléfono?
    - ¿Cómo protegemos las tabletas de la oficina?
  followUps:
    - What about on their own phones?
    - Do we need to be able to wipe it?
    - What if it's my own phone?
    - Is a passcode enough on my cell?
  keywords: [BYOD, personal phone, smartphone, tablet, iPad, mobile device management, remote wipe, camera roll, personal laptop]
  answer: >-
    Staff may use phones, tablets and their own devices for patient information only with
    safeguards, because the Security Rule follows the information onto them, whoever owns them.
    Cover them in your risk analysis and adopt a written policy. Reasonable safeguards usually
    include a passcode, encryption, automatic locking, current software, approved apps only and a
    way to erase work data remotely. Mobile device management software helps but is not required by
    name. Keep patient photos and files out of personal camera rolls and personal cloud backups, for
    example by taking pictures inside your record system's app. Have staff agree to report a lost
    device immediately, and remove work data when they leave or replace the device.
  citations: ["164.310(d)(1)", "164.312(a)(1)", "164.312(a)(2)(iv)", "164.308(a)(1)(ii)(A)"]

- id: security-remote-work
  question: Can employees work from home with patient information?
  alsoAsked:
    - Does the Security Rule allow telecommuting?
    - What does our biller need for a compliant home office?
    - Is a VPN required for remote access?
    - Can I log in to the office computer with remote desktop?
    - What should a telework policy cover?
    - May I finish charts while traveling?
    - Which computer should a remote worker use?
    - How should I look after my work laptop on the way home?
    - Can our billing person do her job from her house?
    - May an employee bring an office laptop home?
    - Our biller is moving two hours away and wants to log in from her apartment. Can she?
    - I'm home with a sick kid and could confirm appointments from the couch. Is that allowed?
    - The doctor remotes into the office PC from his lake house. What do we need in place?
    - Our scheduler wants to work Fridays from home on the family computer. Okay?
    - Can I post claims from home?
    - Need a VPN to work from the house?
    - Rules for a remote receptionist?
    - Can we telework on snow days?
    - WFH with patient charts okay?
  askedInSpanish:
    - ¿Pueden los empleados trabajar desde la casa con datos de pacientes?
    - ¿Se necesita una VPN para el acceso remoto?
    - ¿Qué necesita la facturadora para hacer teletrabajo cumpliendo con HIPAA?
  followUps:
    - What if they work from home?
    - Do they need a VPN?
    - What about from home?
    - Do I need a VPN for that?
  keywords: [remote work, work from home, telework, home office, VPN, remote desktop, travel, remote access]
  answer: >-
    Employees may work from home with patient information, under the same security standards as in
    the office. Add it to your risk analysis and set written rules. The safest setup is an
    encrypted, updated computer managed by the practice and not shared with family. Connect through
    an encrypted route with multi-factor authentication. A VPN is one way, though HIPAA does not
    name it, and remote desktop should never be open directly to the internet. Staff should secure
    their home Wi-Fi, keep screens and calls private, limit downloads and printing, lock up any
    paper and never leave devices in a car. Make sure you can cut off access quickly.
  citations: ["164.310(b)", "164.310(c)", "164.312(e)(1)", "164.308(a)(1)(ii)(A)"]

- id: security-wifi
  question: What does HIPAA require for Wi-Fi?
  alsoAsked:
    - Can we offer guest wireless in the waiting room?
    - Does patient Wi-Fi have to be on a separate network?
    - Is it safe to open the EHR on coffee shop or hotel Wi-Fi?
    - Must a covered entity use WPA2 or WPA3?
    - Can we give patients the office wireless password?
    - Are wireless networks allowed for ePHI?
    - How should we set up the clinic's router?
    - Patients keep asking for the Wi-Fi password, and we only have one network. Can we give it out?
    - The lobby TV and staff phones use the same wireless as our computers. Is that okay?
    - The doctor charts from Starbucks on their free internet. Is that safe enough?
    - Our wireless router still has the password printed on the sticker. Should we change it?
    - Guest Wi-Fi okay?
    - Can I use hotel Wi-Fi for charts?
    - Is WPA2 good enough?
    - Hotspot or airport wireless?
    - Can operatory tablets run on Wi-Fi?
  askedInSpanish:
    - ¿Qué exige HIPAA para el wifi de la oficina?
    - ¿Podemos darles la clave del internet inalámbrico a los pacientes?
    - ¿Es seguro abrir expedientes con el wifi de un hotel?
  followUps:
    - Can patients use it too?
    - What about public Wi-Fi?
    - Can patients hop on it too?
    - What about coffee shop Wi-Fi?
  keywords: [Wi-Fi, wifi, wireless, guest network, public Wi-Fi, WPA3, router, hotspot]
  answer: >-
    HIPAA has no rule specific to Wi-Fi, but you must protect patient information as it crosses any
    network and keep unauthorized people out of your systems. For the office, that ordinarily means
    current wireless encryption (WPA2 or WPA3), a strong passphrase, a changed router administrator
    password and up-to-date firmware. Guest Wi-Fi is fine if it is separated from the network your
    computers and medical devices use. Put staff members' personal phones and smart TVs on the guest
    side too. Away from the office, prefer a phone hotspot to public Wi-Fi, and work only over an
    encrypted connection such as a VPN. Record these choices in your risk analysis.
  citations: ["164.312(e)(1)", "164.312(a)(1)", "164.308(a)(1)(ii)(B)"]

- id: security-firewall
  question: Do we need a firewall or network segmentation?
  alsoAsked:
    - Does the Security Rule mandate a firewall?
    - Is the modem from our internet provider enough protection?
    - Must a covered entity have intrusion detection?
    - Our IT company wants to sell us a business-grade firewall. Is it necessary?
    - Should imaging equipment be on its own VLAN?
    - Can we share a network with the practice next door?
    - What network security does a small clinic need?
    - All we have is the box the cable company gave us. Do we need a real firewall?
    - Is a SonicWall required?
  askedInSpanish:
    - ¿Necesitamos un firewall en el consultorio?
    - ¿HIPAA exige un cortafuegos o separar la red?
    - ¿Basta el módem de la compañía de internet como protección?
  followUps:
    - What about a firewall?
  keywords: [firewall, network segmentation, VLAN, intrusion detection, network security, open ports, shared network]
  answer: >-
    The current Security Rule does not require a firewall by name, but an office connected to the
    internet can hardly do without one, because you must reduce your risks to a reasonable level and
    keep unauthorized users out. No brand or grade is specified. What matters is that it blocks
    unneeded incoming connections, gets updates, has no default password and is looked after by
    someone. Separating guests, neighboring businesses and older medical devices from your main
    network limits how far an attack can spread. An update proposed on January 6, 2025 would require
    network segmentation, but it was not final as of October 2026.
  citations: ["164.308(a)(1)(ii)(B)", "164.312(a)(1)", "164.306(b)"]

- id: security-patching-and-unsupported-software
  question: Is it a violation to run outdated or unsupported software?
  alsoAsked:
    - Can we still use Windows 10 or Windows 7?
    - Does the Security Rule set minimum operating system requirements?
    - How quickly must we install security patches?
    - Our x-ray machine only works with an old computer. What can we do?
    - Must a covered entity replace end-of-life systems?
    - Do we need a patch management policy?
    - Are software updates required by HIPAA?
    - Our pano machine only works with a Windows 7 computer. Is that a violation?
    - IT says we must replace every Windows 10 PC because of HIPAA. Is that true?
    - We've been clicking "remind me later" on updates for a year. How bad is that?
    - The vendor stopped supporting our old practice software. Can we keep using it?
    - Still on XP. Illegal?
    - Do we have to upgrade to Windows 11?
    - How fast must we install patches?
    - Ancient server operating system okay?
    - Should auto-update be on?
  askedInSpanish:
    - ¿Es una violación seguir usando Windows 10?
    - ¿En cuánto tiempo hay que instalar las actualizaciones de seguridad?
    - El equipo de rayos X solo funciona con una computadora vieja, ¿qué hacemos?
  followUps:
    - What if it can't be updated?
    - How fast do we have to install them?
    - What if it's too old to update?
    - Do we have to upgrade?
  keywords: [patching, software updates, unsupported, end of life, Windows 10, Windows 7, legacy system, operating system]
  answer: >-
    Old software is not automatically a violation, but ignoring its risks can be. The current
    Security Rule names no operating system and sets no patch deadline. HHS guidance says that known
    weaknesses, including software that no longer gets security fixes, belong in your risk analysis,
    and you are Required to bring those risks down to a reasonable level. Turn on automatic updates
    where you can, and remember routers, firewalls and medical devices. Replace unsupported systems
    or buy extended security updates. If one must stay, such as a computer that runs imaging
    equipment, isolate it from the internet and the rest of the network, limit its users and
    document a date for retiring it.
  citations: ["164.308(a)(1)(ii)(B)", "164.308(a)(1)(ii)(A)", "164.308(a)(5)(ii)(B)"]

- id: security-penetration-tests-and-scans
  question: Does HIPAA require penetration tests or vulnerability scans?
  alsoAsked:
    - Do we need an annual pen test?
    - How often must a covered entity scan its network?
    - A vendor says quarterly scanning is the law. Is it?
    - Do we have to hire an ethical hacker?
    - What is the difference between a vulnerability scan and a penetration test?
    - Does a small dental office need its network tested?
    - Must our health app be pen tested before launch?
    - A company wants $3,000 to try hacking us and says it's mandatory. Is it?
    - Pen test for a five-person office?
  askedInSpanish:
    - ¿HIPAA exige pruebas de penetración?
    - ¿Cada cuánto hay que hacer un escaneo de vulnerabilidades?
    - ¿Tenemos que contratar a alguien para que ponga a prueba la red?
  followUps:
    - How often do we need one?
  keywords: [penetration test, pen test, vulnerability scan, ethical hacking, security testing, quarterly scans]
  answer: >-
    The current Security Rule does not require penetration tests or vulnerability scans by name. It
    does require you to identify vulnerabilities in your risk analysis and to evaluate your
    safeguards periodically, technical ones included, and testing is a common way to do both. A scan
    is an automated search for known flaws. A penetration test is a person's authorized attempt to
    break in. Scans suit most small offices, while a test makes more sense if you run systems open
    to the internet. An update proposed on January 6, 2025 would require scans every six months and
    a yearly penetration test, but it was not final as of October 2026.
  citations: ["164.308(a)(8)", "164.308(a)(1)(ii)(A)"]

- id: security-ai-tools
  question: Can we put patient information into AI tools?
  alsoAsked:
    - Is ChatGPT HIPAA compliant?
    - Can we use an AI scribe to write visit notes?
    - May staff paste chart notes into a chatbot to draft letters?
    - Does an AI transcription vendor need a BAA?
    - Is it safe to use generative AI if we take out the name?
    - Must a covered entity include artificial intelligence in its risk analysis?
    - Can an AI notetaker join meetings where patients are discussed?
    - I paste chart notes into ChatGPT to write appeal letters. Is that okay?
    - The doctor has the free Gemini app tidy up referral letters with names in them. Problem?
    - If I take the name off, can I have a chatbot summarize a patient's history?
    - Our manager wants Copilot to sort a spreadsheet of patient balances. What do we need first?
    - Can ChatGPT write my narratives from the chart?
    - Okay to upload an X-ray to an AI?
    - Is Claude allowed for patient notes?
    - Can a bot reword a patient's letter?
    - "Free AI with patient details: yes or no?"
  askedInSpanish:
    - ¿Podemos poner datos de pacientes en ChatGPT?
    - ¿Se puede usar inteligencia artificial para escribir las notas de la consulta?
    - ¿Es seguro usar IA si le quitamos el nombre al paciente?
  followUps:
    - What if we take the name out?
    - What about the free version?
    - What about ChatGPT?
    - Even with the name taken out?
  keywords: [AI, artificial intelligence, ChatGPT, AI scribe, chatbot, ambient dictation, generative AI, model training]
  answer: >-
    You may put patient information into an outside AI tool only with a business associate
    agreement, a permitted purpose and suitable safeguards, as with any other vendor. Free and
    consumer versions generally come with no agreement, so entering patient details into one is an
    impermissible disclosure that you must assess as a possible breach. Removing the name is not
    enough to de-identify a note. Before adopting a tool, add it to your risk analysis and find out
    what it stores, for how long, and whether it uses your data to train its models. Tell staff
    which tools are approved. State law may require consent before a visit is recorded.
  citations: ["164.308(b)(1)", "164.308(a)(1)(ii)(A)", "164.502(a)", "164.514(b)"]
