- id: what-is-hipaa
  question: What is HIPAA?
  alsoAsked:
    - What does HIPAA stand for?
    - Explain HIPAA to me in simple terms.
    - What is the purpose of the Health Insurance Portability and Accountability Act?
    - I keep hearing about HIPPA. What is it?
    - Why was the federal medical privacy law passed?
    - I'm new to health care and need the basics of HIPAA.
    - What does HIPAA actually do?
    - Is HIPAA a federal law or a state law?
    - It's my first day at a dental front desk and everyone keeps saying HIPAA. What is it?
    - I came from restaurant work and never dealt with this law. Can you give me the gist?
    - A patient asked me what HIPAA even is and I froze. What should I have said?
    - I need two sentences on HIPAA for our teenage summer helper. What is it about?
    - I have an interview at a doctor's office tomorrow. What does HIPAA mean?
    - HIPAA for dummies?
    - What's the deal with HIPAA?
    - What do the letters in HIPAA mean?
    - Why does HIPAA exist?
    - HIPAA in a nutshell?
  askedInSpanish:
    - ¿Qué es HIPAA?
    - ¿Qué significa la ley HIPAA y para qué sirve?
    - Explícame la ley de privacidad médica en palabras sencillas
  followUps:
    - What's that law about, anyway?
    - What do the letters mean?
  keywords: [HIPAA, HIPPA, Health Insurance Portability and Accountability Act, "1996", federal law, acronym, introduction, medical privacy law]
  answer: >-
    HIPAA is the Health Insurance Portability and Accountability Act of 1996, a federal law. Part of
    it helps people keep insurance when they change jobs, and part standardizes electronic billing.
    When people say HIPAA today, they usually mean the regulations that the Department of Health and
    Human Services (HHS) issued under it. Those limit how patient information is used and shared,
    require electronic records to be secured, require notice after a breach, and give patients
    rights over their records. They bind health plans, health care clearinghouses, providers that
    conduct insurance transactions electronically, all called covered entities, and their business
    associates, the vendors that handle patient information for them. They do not reach everyone who
    holds health information.
  citations: ["160.101", "160.102(a)", "164.102"]

- id: hipaa-rules-overview
  question: What are the main HIPAA rules?
  alsoAsked:
    - What are the three rules of HIPAA?
    - Which regulations make up Administrative Simplification?
    - Where can I read the actual text of the regulations?
    - What is in 45 CFR Parts 160, 162 and 164?
    - What are the different parts of HIPAA?
    - How do the privacy, security, breach and enforcement rules fit together?
    - How many HIPAA rules are there?
    - Give me an overview of the components of the law.
    - Our quiz asks me to name the big HIPAA rules. What are they?
    - Where's the actual rule book online?
  askedInSpanish:
    - ¿Cuáles son las reglas principales de HIPAA?
    - ¿Qué partes tiene la ley HIPAA?
    - ¿Dónde puedo leer el texto del reglamento?
  keywords: [three rules, Administrative Simplification, 45 CFR, Part 160, Part 162, Part 164, Code of Federal Regulations, components, overview]
  answer: >-
    HIPAA has three main rules: Privacy, Security and Breach Notification. The Privacy Rule controls
    when patient information in any form may be used or shared, and gives patients rights. The
    Security Rule requires safeguards for electronic patient information. The Breach Notification
    Rule says whom to tell when unsecured information is compromised. They are Subparts E, C and D,
    respectively, of 45 CFR Part 164. Behind them, Part 160 holds the shared definitions, the
    treatment of state law, and the Enforcement Rule on investigations and penalties. Part 162 sets
    standards for electronic transactions, billing codes and identifiers such as the NPI. The text
    is free to read at ecfr.gov.
  citations: ["164.106", "164.500(a)", "164.302", "164.400"]

- id: privacy-rule-overview
  question: What does the HIPAA Privacy Rule require?
  alsoAsked:
    - What is the Privacy Rule?
    - Summarize the privacy standards for me.
    - Generally, what must the average provider do under the Privacy Rule?
    - Why do we need a federal privacy regulation for health records?
    - How does HIPAA keep my medical information confidential?
    - What does Subpart E cover?
    - What are a doctor's confidentiality duties under HIPAA?
    - What is the main idea behind the privacy regulation?
    - I have five minutes at the morning huddle to cover the Privacy Rule. What's the gist?
    - Privacy Rule in a nutshell?
  askedInSpanish:
    - ¿Qué exige la Regla de Privacidad?
    - ¿De qué trata la norma de privacidad de HIPAA?
    - ¿Cómo protege HIPAA la confidencialidad de mi información médica?
  followUps:
    - And the Privacy Rule?
  keywords: [Privacy Rule, Subpart E, privacy standards, confidentiality, summary, general duties]
  answer: >-
    The Privacy Rule bars you from using or sharing protected health information unless the rule
    allows it or the patient signs an authorization. It allows treatment, payment and running the
    practice, along with listed public purposes such as disease reporting. Most uses and disclosures
    must be kept to the minimum necessary. It also gives patients rights: to receive a privacy
    notice, see and copy records, request corrections and restrictions, be contacted privately, and
    get a list of certain disclosures. Finally, it requires a working program: a privacy official,
    written policies, staff training, reasonable safeguards, a complaint process and business
    associate agreements with vendors. It covers spoken, paper and electronic information alike.
  citations: ["164.500(a)", "164.502(a)", "164.530"]

- id: hitech-and-omnibus
  question: What are the HITECH Act and the Omnibus Rule?
  alsoAsked:
    - How is HITECH different from HIPAA?
    - What changed in 2013?
    - What did the Omnibus Final Rule do?
    - A contract says we must comply with HITECH. What does that mean?
    - Is HITECH a separate law we have to follow?
    - What did the 2009 amendments add?
    - What does HITECH stand for?
    - How has HIPAA been strengthened since it was first passed?
    - Our old forms say updated for Omnibus. What was that?
    - HITECH, is that another thing to worry about?
  askedInSpanish:
    - ¿Qué es la ley HITECH?
    - ¿Qué cambió con la Regla Ómnibus de 2013?
    - ¿Cuál es la diferencia entre HITECH e HIPAA?
  keywords: [HITECH Act, Omnibus Rule, "2009", "2013", amendments, history, Health Information Technology for Economic and Clinical Health]
  answer: >-
    The HITECH Act (Health Information Technology for Economic and Clinical Health Act) is a 2009
    federal law that strengthened HIPAA. The Omnibus Rule is the January 2013 regulation that wrote
    most of those changes into the HIPAA rules, with compliance due by September 23, 2013. Between
    them they added breach notification, raised penalties, made business associates and their
    subcontractors directly liable, and tightened the limits on marketing and selling patient
    information. Patients gained rights to electronic copies and to keep fully self-paid care from
    their health plan. You need no separate HITECH program for these points, but replace any notice,
    policy or vendor agreement that predates the 2013 changes.
  citations: ["160.101", "164.102", "160.102(b)"]

- id: what-is-phi
  question: What is protected health information (PHI)?
  alsoAsked:
    - What does PHI mean?
    - What kinds of information does HIPAA protect?
    - Define individually identifiable health information.
    - Give me some examples of PHI.
    - Do bills and insurance details count as protected information?
    - Are X-rays and patient photos PHI?
    - Which of my personal details are covered by HIPAA?
    - What is the difference between PHI and PII?
    - How can I tell whether a piece of data is protected?
    - What counts as patient information?
    - Does a date of birth, an address or an appointment time count as PHI?
    - My trainer keeps saying don't leave PHI out, and I'm embarrassed to ask. What is it?
    - I'm sorting the piles on the front desk. Which things count as protected information?
    - We keep scans of insurance cards and EOBs. Are those PHI?
    - The dentist says a pano or an intraoral photo isn't protected information. Is it?
    - A vendor's form asks whether we'll send any PHI. How do I know?
    - PHI, what's that?
    - Is a patient's ledger PHI?
    - What stuff is protected, exactly?
    - Do prescriptions and lab slips count as PHI?
    - Everyday examples of PHI in a dental office?
  askedInSpanish:
    - ¿Qué es la información de salud protegida?
    - ¿Qué significa PHI?
    - ¿Qué datos del paciente protege HIPAA?
    - ¿Las radiografías y las facturas son información protegida?
  followUps:
    - What information does that cover?
    - Do X-rays count?
    - What stuff counts?
    - Do bills count too?
  keywords: [PHI, protected health information, individually identifiable health information, definition, examples, PII, patient data]
  answer: >-
    Protected health information, or PHI, is information about a person's health, care or payment
    for care that identifies the person, or reasonably could, and is held by a covered entity or its
    business associate. Past, present and future matters all count, in electronic, paper or spoken
    form. Examples are charts, X-rays, photos, lab results, prescriptions, appointment schedules,
    bills and insurance claims, along with the names and contact details attached to them. That is
    narrower than PII, a general term for any personal data. PHI excludes a covered entity's
    employment records, student records under FERPA, properly de-identified data, and information
    about someone dead for more than 50 years.
  citations: ["160.103", "164.500(a)"]

- id: what-is-ephi
  question: What is electronic protected health information (ePHI)?
  alsoAsked:
    - What does ePHI mean?
    - How is ePHI different from PHI?
    - Is a scanned chart considered electronic PHI?
    - What counts as electronic media?
    - Does a paper fax or a phone call count as ePHI?
    - Give examples of digital patient data that HIPAA covers.
    - Are stored voicemails and texts electronic health information?
    - When does patient information become electronic under the rules?
    - Our IT guy asked where all our ePHI lives. What does he mean?
    - What's the e in ePHI?
  askedInSpanish:
    - ¿Qué es ePHI?
    - ¿Qué es la información de salud protegida electrónica?
    - ¿Un expediente escaneado cuenta como información electrónica?
  followUps:
    - How is the electronic kind different?
  keywords: [ePHI, e-PHI, electronic protected health information, electronic media, digital records, scanned documents, definition]
  answer: >-
    Electronic protected health information, or ePHI, is identifiable patient information that is
    stored in or sent through electronic media. It includes your electronic health record, billing
    data, digital X-rays, scans, emails, texts, stored digital voicemail, backups, and whatever
    remains on a phone, USB drive or copier hard drive. A paper fax or a voice call does not count
    as an electronic transmission if the information was not in electronic form immediately
    beforehand. The label matters because the Security Rule covers only ePHI, while the Privacy Rule
    covers patient information in every form. List each place your office keeps or sends ePHI, since
    your risk analysis must cover them all.
  citations: ["160.103", "164.302"]

- id: name-alone-as-phi
  question: Is a patient's name or contact information alone considered PHI?
  alsoAsked:
    - Is the fact that someone is our patient protected?
    - Does it count as PHI if there is no diagnosis in it?
    - Is a list of patient email addresses covered by HIPAA?
    - Are demographics like address, phone number and birth date protected?
    - Is an appointment date and time PHI?
    - Our spreadsheet has only names and phone numbers. Does HIPAA apply to it?
    - Is it still PHI if we only use initials?
    - Is it confidential that I go to a particular clinic?
    - My coworker says a list of just names and cell numbers isn't protected. Is she right?
    - We have an Excel sheet of patient addresses with nothing medical. Is that PHI?
    - I write only initials and chart numbers on my notepad. Does that still count?
    - The doctor thinks it's no secret who comes to a dentist. Is being our patient protected?
    - Our recall list shows names and due dates but no treatment. Does HIPAA cover it?
    - Is just a name PHI?
    - Only a phone number, still protected?
    - Does a patient's email by itself count?
    - "First name and last initial: PHI?"
    - No diagnosis, no HIPAA, right?
  askedInSpanish:
    - ¿El nombre del paciente solo ya es información protegida?
    - ¿Una lista con nombres y teléfonos de pacientes cuenta como PHI?
    - ¿Es confidencial aunque no diga el diagnóstico?
  followUps:
    - Even if it's just the name?
    - Does it count with only initials?
    - Even with nothing medical on it?
    - It's only a phone number, though.
  keywords: [patient name, demographics, contact details, mailing list, patient status, initials, no diagnosis, date of birth]
  answer: >-
    Yes, a name or contact detail alone is protected health information when it comes from your
    patient records or otherwise shows that the person receives care from you. No diagnosis is
    needed, because the definition includes demographic information and the simple fact of receiving
    or paying for care. So a patient mailing list, a schedule and a balance-due report are all
    protected. The same name in a phone book, with no tie to health care, is not. Switching to
    initials or a chart number lowers the risk but does not by itself de-identify anything. Handle
    any list drawn from your patient system as you would a chart.
  citations: ["160.103", "164.514(b)(2)"]

- id: spoken-and-paper-information
  question: Does HIPAA cover spoken and paper information?
  alsoAsked:
    - Does the Privacy Rule apply to oral communications?
    - Can something said out loud be a HIPAA violation?
    - Are handwritten notes protected?
    - We bill electronically but keep paper charts. Are the charts covered?
    - Is verbal information considered PHI?
    - Does a sticky note with patient details count?
    - Which forms or media of health information are protected?
    - Does HIPAA reach beyond computers?
    - Our older doctor insists HIPAA is only about computers, not his handwritten cards. Is he right?
    - Does a Post-it fall under HIPAA?
    - Nothing was written down, only said. Does HIPAA still apply?
    - A coworker says talking can't break HIPAA because there's no record of it. Is that true?
    - We file claims online, but all our charts are manila folders. Does the law cover the folders?
    - I jot patient messages on a legal pad by the phone. Are those scribbles protected?
    - Does word of mouth count under HIPAA?
    - Are printouts covered too?
    - Is HIPAA only about digital stuff?
    - "Pen and paper appointment book: covered?"
  askedInSpanish:
    - ¿HIPAA cubre lo que se dice de palabra?
    - ¿Los expedientes en papel también están protegidos?
    - ¿Las notas escritas a mano cuentan para HIPAA?
  followUps:
    - Does that go for paper too?
    - Even if it's only spoken?
    - Even if I only said it out loud?
    - Handwritten stuff too?
  keywords: [oral information, verbal, spoken, handwritten, hard copy, any form or medium, non-electronic]
  answer: >-
    Yes, HIPAA's Privacy Rule protects patient information in every form, including speech and
    paper. Electronic insurance transactions are what make a provider a covered entity, but once you
    are one, the rule reaches all of your identifiable patient information: handwritten charts,
    sticky notes, printouts, phone calls and hallway conversations. Telling a friend about a patient
    can be as much a violation as emailing the chart, and lost paper can be a reportable breach.
    Only the Security Rule is confined to electronic information. HIPAA does not require you to
    record conversations, but you must take reasonable steps to keep them and your paperwork
    private.
  citations: ["160.103", "164.500(a)", "164.530(c)"]

- id: what-is-not-phi
  question: What health information is not protected by HIPAA?
  alsoAsked:
    - What is excluded from the definition of PHI?
    - Is all medical information covered by HIPAA?
    - What doesn't count as PHI?
    - Give examples of health data that falls outside the law.
    - Does HIPAA protection follow my records wherever they go?
    - Is information still protected after it goes to someone who is not covered?
    - Are the medical papers I keep at home protected?
    - Which records are exempt from the Privacy Rule?
    - A patient took her records home and gave them to her gym. Are those copies still under HIPAA?
    - What health stuff falls outside HIPAA?
  askedInSpanish:
    - ¿Qué información de salud no protege HIPAA?
    - ¿Qué datos no cuentan como PHI?
    - ¿Qué récords médicos quedan fuera de la ley?
  followUps:
    - What doesn't count?
  keywords: [not PHI, exclusions, exempt records, outside HIPAA, unprotected data, redisclosure, loses protection]
  answer: >-
    HIPAA protects health information only in the hands of covered entities and their business
    associates. Copies kept by a patient, or lawfully passed to an outsider such as an employer,
    life insurer or consumer app, are outside it, although the practice's own copy stays protected.
    Even within a covered entity, the definition leaves out employment records it holds as an
    employer, education records and certain student treatment records described in FERPA, and
    information about a person who died more than 50 years ago. Properly de-identified data is also
    unrestricted. Other federal and state laws may still protect any of these, so check before
    treating them as free to share.
  citations: ["160.103", "164.502(d)(2)", "164.500(a)"]

- id: genetic-information-as-phi
  question: Does HIPAA protect genetic information?
  alsoAsked:
    - Are DNA test results PHI?
    - Is family medical history considered genetic information?
    - How does GINA relate to HIPAA?
    - Is genetic counseling confidential?
    - Is a BRCA result in our chart protected?
    - A patient's cancer gene panel just came back to us. Does HIPAA cover it like other labs?
    - Is the family history page protected as genetic information?
  askedInSpanish:
    - ¿HIPAA protege la información genética?
    - ¿Los resultados de una prueba de ADN son confidenciales?
    - ¿El historial médico familiar cuenta como información genética?
  followUps:
    - Does that include genetic tests?
  keywords: [genetic information, DNA, GINA, family history, genetic test, hereditary]
  answer: >-
    Yes, HIPAA protects identifiable genetic information when a covered entity or business associate
    holds it. The term covers a person's genetic tests, relatives' tests, family medical history,
    and requesting or receiving genetic counseling or other genetic services. Providers may use it
    for care and billing like the rest of the chart, unless state law demands more. Health plans,
    other than long-term care insurers, may not use or disclose it for underwriting, such as
    deciding eligibility or premiums, even with the person's authorization. That ban comes from the
    Genetic Information Nondiscrimination Act (GINA). Life insurers and most consumer DNA kit
    companies are outside HIPAA.
  citations: ["160.103", "164.502(a)(5)(i)"]

- id: use-versus-disclosure
  question: What is the difference between a use and a disclosure?
  alsoAsked:
    - How does HIPAA define disclosure?
    - What does use mean in the Privacy Rule?
    - Is sharing with a coworker a disclosure?
    - Does just looking at a chart count as using it?
    - Is giving someone a login the same as releasing information?
    - Is internal sharing treated differently from sending records outside?
    - Our policy keeps saying uses and disclosures. What do those words mean?
    - Does letting an outsider view a record count as disclosing it?
    - Our quiz asks whether telling the nurse is a use or a disclosure. Which is it?
    - Use, disclose, same thing?
  askedInSpanish:
    - ¿Cuál es la diferencia entre uso y divulgación?
    - ¿Qué significa divulgar información según HIPAA?
    - ¿Compartir datos con un compañero de trabajo es un uso o una revelación?
  keywords: [use, disclosure, internal sharing, external release, terminology, definition]
  answer: >-
    A use happens inside your organization, and a disclosure goes outside it. Opening a chart,
    analyzing billing data or passing information to a coworker is a use. Sending records, telling
    someone or merely giving an outsider access is a disclosure, even if no copy leaves the
    building. HIPAA regulates both, so each needs a purpose that the Privacy Rule permits or the
    patient's authorization. An employee who reads a chart out of curiosity has made an improper use
    without telling anyone. The distinction matters in a few places: for example, a patient's right
    to an accounting covers certain disclosures and no internal uses.
  citations: ["160.103", "164.502(a)"]

- id: workforce-definition
  question: Who counts as a member of our workforce?
  alsoAsked:
    - Does HIPAA apply to volunteers?
    - Are students and interns part of the workforce?
    - Is a temp from a staffing agency workforce or a business associate?
    - Is a 1099 contractor considered staff under HIPAA?
    - We have a fill-in hygienist for a week. What is her status?
    - How is workforce defined?
    - My spouse helps at the front desk unpaid. Do the rules apply to him?
    - The doctor's wife helps out on Fridays without pay. Is she part of our workforce?
    - Does a high school helper count as staff for HIPAA?
    - Who's considered our people under HIPAA?
    - A pre-dental student helps in our office twice a week under my direction. Is he workforce?
    - Our nurse practitioner gets a 1099, so she says she isn't staff for HIPAA. Is she?
    - The policy says it applies to all workforce members. Does that mean only people on payroll?
    - Are externs workforce?
    - Does unpaid help count as workforce?
    - Workforce, meaning who?
    - Is the agency temp one of ours under HIPAA?
  askedInSpanish:
    - ¿Quién cuenta como parte del personal según HIPAA?
    - ¿HIPAA aplica a voluntarios y practicantes?
    - ¿Un contratista 1099 es parte de la fuerza laboral?
  followUps:
    - Does that include volunteers?
    - Do temps count?
    - Even unpaid helpers?
    - Does the extern count?
  keywords: [workforce, volunteer, intern, trainee, temp, independent contractor, "1099", direct control, unpaid, locum]
  answer: >-
    Your workforce is everyone whose work for you is under your direct control, paid or not. That
    takes in employees, volunteers and trainees, and it can take in temps and independent
    contractors whom you direct as you do your own staff. Tax status does not decide the question.
    Workforce members are not business associates and do not sign business associate agreements.
    Instead, you train them, limit their access to the minimum necessary for the job, and discipline
    them for violations. A contractor who handles patient information for you while controlling
    their own work is generally a business associate. Decide which applies before granting access,
    and write it down.
  citations: ["160.103", "164.530(b)(1)", "164.530(e)(1)"]

- id: small-practice-no-exemption
  question: Are small or solo practices exempt from HIPAA?
  alsoAsked:
    - Is there a minimum size before HIPAA applies?
    - Is there a small business exception?
    - I see only a few patients part time. Am I off the hook?
    - Do practices with fewer than ten staff get a pass?
    - We only have three employees. Are we exempt?
    - Can a one-doctor office skip HIPAA?
    - Are we too small for HIPAA?
    - It's just the dentist, one assistant and me. Aren't we too tiny for HIPAA?
    - The doctor is semi-retired and bills Medicare two mornings a week. Does he get a pass?
    - A colleague told me that offices under five employees are exempt. Is that true?
    - We're a husband and wife clinic in a small town. Is there a waiver for places like us?
    - I'm a solo nurse practitioner filing claims online with no staff. Am I excused?
    - Do mom-and-pop offices get a break from HIPAA?
    - Isn't HIPAA just for big hospitals?
    - Any head count cutoff for HIPAA?
    - One-chair office, exempt?
    - Only 200 patients, can we skip HIPAA?
  askedInSpanish:
    - ¿Los consultorios pequeños están exentos de HIPAA?
    - Somos solo tres empleados, ¿nos libramos de cumplir?
    - ¿Hay una excepción para un médico que trabaja solo?
  followUps:
    - Is there an exception for small offices?
    - Don't little offices get a pass?
    - But there are only three of us.
  keywords: [small practice, solo practitioner, size exemption, small business, scalable, number of employees, part time]
  answer: >-
    No, small and solo practices are not exempt from HIPAA. A solo provider who sends claims or
    other standard transactions electronically is a covered entity, whatever the number of staff or
    patients. What size changes is how you comply. Privacy policies should fit the scale and nature
    of your work, and security measures may reflect your size, capabilities, costs and risks. A
    small office can have one person act as both privacy and security official, keep its policies
    short, and train at a staff meeting. It must still do a risk analysis, give patients a privacy
    notice, sign business associate agreements, honor patients' rights, report breaches and keep
    records of all this for six years.
  citations: ["160.102(a)(3)", "164.530(i)(1)", "164.306(b)"]

- id: small-practice-what-applies
  question: What does HIPAA expect of a very small office?
  alsoAsked:
    - We only have three employees. Do we still have to comply?
    - Does a one-doctor office follow the same rules as a hospital?
    - Are the privacy requirements scalable for small providers?
    - Does a tiny clinic really need all of this?
    - We're four people with no compliance department. What's the least we can do and still be legal?
    - The hospital I left had shelves of policies. How much of that does a two-doctor office need?
    - What's the bare-bones version for a tiny office?
    - Our whole staff fits around one lunch table. Can our HIPAA program be simpler than a hospital's?
    - I'm receptionist, biller and manager for a solo dentist. What does HIPAA realistically expect from us?
    - A consultant quoted a 400-page manual for our three-person clinic. Can we scale that down?
    - Is there a HIPAA lite for small practices?
    - Minimum HIPAA for a solo doc?
    - What must a two-person office have?
    - How do little clinics keep HIPAA simple?
  askedInSpanish:
    - Somos una oficina pequeña, ¿igual tenemos que cumplir con HIPAA?
    - ¿Un consultorio de un solo doctor sigue las mismas reglas que un hospital?
    - ¿Qué le exige HIPAA a una clínica chiquita?
  followUps:
    - Even for a small office?
    - Does that apply to a solo practice too?
    - What's realistic for an office our size?
    - Can a tiny place do it more simply?
  keywords: [small office, tiny clinic, one doctor, scalable, same rules]
  answer: >-
    A small covered office must follow the same HIPAA rules as a hospital, but may meet them more
    simply. It needs a privacy official and a security official, who may be one person, a security
    risk analysis, written policies, staff training, a privacy notice and business associate
    agreements. It must honor patients' rights, report breaches and keep the paperwork for six
    years. Size changes how you do these things, not whether. Policies can be short, training can
    happen at a staff meeting, and security measures may reflect your size, capabilities, costs and
    risks.
  citations: ["160.102(a)(3)", "164.306(b)", "164.530(i)(1)"]

- id: compliance-first-steps
  question: What does a practice need to do to comply with HIPAA?
  alsoAsked:
    - Where do we start with HIPAA compliance?
    - Is there a checklist for a new medical office?
    - I just became office manager. What should be in place?
    - We're opening a dental practice. What do we need before day one?
    - How do I become HIPAA compliant?
    - What are the basic elements of a compliance program?
    - We have never done anything about HIPAA. What comes first?
    - What are a covered entity's core obligations?
    - The old manager left, and the HIPAA binder is empty. What do I tackle first?
    - I just bought a retiring dentist's practice and found no compliance paperwork. What do we need?
    - The doctor said get us HIPAA compliant by summer and walked off. Where do I begin?
    - Our pediatric clinic opens its doors in six weeks. What HIPAA pieces must be ready?
    - Honestly, we've been winging it on privacy for ten years. How do we get on track?
    - HIPAA to-do list, please.
    - Starting from scratch on HIPAA, help.
    - What are the HIPAA must-haves?
    - How do we get our HIPAA act together?
    - Step one for getting compliant?
  askedInSpanish:
    - ¿Qué necesita un consultorio para cumplir con HIPAA?
    - Vamos a abrir una clínica dental, ¿por dónde empezamos con HIPAA?
    - ¿Hay una lista de requisitos de HIPAA para una oficina médica?
  followUps:
    - Where do we start?
    - Got a checklist?
  keywords: [compliance checklist, getting started, new practice, first steps, compliance program, startup, to-do list]
  answer: >-
    To comply with HIPAA, a practice needs named officials, a risk analysis, written policies,
    training, a privacy notice and vendor agreements. Start by naming a privacy official and a
    security official, who may be the same person. Then list where patient information is kept,
    complete a written security risk analysis, and fix what it finds. Adopt written privacy,
    security and breach policies that match how your office really works, and train everyone on
    them. Give patients a notice of privacy practices and post it. Sign a business associate
    agreement with each vendor that handles patient information. Set up routines for record
    requests, complaints, staff discipline and breach reporting. Keep the paperwork for at least six
    years, and revisit it when your systems, your practices or the law change.
  citations: ["164.530", "164.308(a)(1)", "164.520(c)(2)", "164.502(e)"]

- id: no-official-certification
  question: Is there an official HIPAA certification?
  alsoAsked:
    - How do we get certified for HIPAA?
    - Does the government approve compliant software?
    - A vendor shows a HIPAA seal on its website. Can we rely on it?
    - Do we have to register with HHS?
    - Does a training certificate make us compliant?
    - Is a covered entity required to certify its compliance?
    - Will buying a compliant product make our office compliant?
    - Is there a HIPAA license we need to renew?
    - A caller says our HIPAA certificate expired and wants $499 to renew it. Is that real?
    - The doctor wants a HIPAA certified plaque for the lobby. Who issues the official one?
    - We all passed an online course and printed certificates. Does that make the office compliant?
    - A job applicant says she's federally HIPAA certified. Is there such a thing?
    - We're opening a new office and lining up permits. Do we apply for a HIPAA license?
    - Is HIPAA certified a real thing?
    - Where do we sign up with the government for HIPAA?
    - Do those HIPAA badges mean anything?
    - Does HHS give a stamp of approval?
    - Need a HIPAA card to work reception?
  askedInSpanish:
    - ¿Existe una certificación oficial de HIPAA?
    - ¿Tenemos que registrarnos con HHS?
    - ¿Hay que sacar una licencia o un certificado de HIPAA?
  followUps:
    - Do we need to be certified?
    - Is there an official stamp for that?
    - Do we have to register somewhere?
  keywords: [certification, certificate, seal, badge, accreditation, government approved, endorsement, register]
  answer: >-
    No, there is no government certification, license or registration for HIPAA compliance, whether
    for practices, people or products. HHS has said in guidance that it does not endorse private
    certifications and that holding one does not prevent it from finding a violation. An outside
    review or a course certificate can be useful evidence of work done, but it is only that.
    Compliance depends on what you keep doing: analyzing risks, following written policies, training
    staff and periodically evaluating your safeguards. When a vendor displays a seal, still ask how
    it protects data, and get a signed business associate agreement before it handles patient
    information.
  citations: ["164.308(a)(8)", "164.530(i)(1)", "164.502(e)(1)(i)"]

- id: original-compliance-dates
  question: When did the HIPAA rules take effect?
  alsoAsked:
    - What was the compliance date for the Privacy Rule?
    - Since when have doctors had to follow HIPAA?
    - What happened on April 14, 2003?
    - Did small health plans get extra time?
    - What year did the privacy and security requirements begin?
    - Does a brand-new practice get a grace period?
    - By what date did covered entities first have to comply?
    - Give me a timeline of the HIPAA deadlines.
    - We opened last month. Do we get a year before HIPAA kicks in?
    - How long has HIPAA been around for doctors?
  askedInSpanish:
    - ¿Cuándo entró en vigor HIPAA?
    - ¿Desde qué año hay que cumplir la Regla de Privacidad?
    - ¿Un consultorio nuevo tiene período de gracia?
  followUps:
    - When did that take effect?
  keywords: [compliance date, effective date, April 14 2003, April 20 2005, small health plan, timeline, grace period]
  answer: >-
    The Privacy Rule has applied since April 14, 2003, and the Security Rule since April 20, 2005,
    under a law passed in 1996. Small health plans, meaning those with yearly receipts of $5 million
    or less, had until April 14, 2004, and April 20, 2006, respectively. Breach notification began
    in 2009, and the Omnibus Rule's changes were due by September 23, 2013. All of these dates have
    passed, and the rules give new practices no grace period. You must comply as soon as you become
    a covered entity.
  citations: ["164.534", "164.318", "160.103"]

- id: time-to-comply-with-rule-changes
  question: How long do we get to comply when HHS changes a HIPAA rule?
  alsoAsked:
    - Do we have to follow a proposed rule?
    - How often can the standards be modified?
    - What is the difference between an effective date and a compliance date?
    - Do new HIPAA regulations apply immediately?
    - How much lead time comes with a final rule?
    - Can HHS amend the Privacy Rule in the future?
    - I read that HIPAA is changing. When would we need to act?
    - Is there a transition period after an amendment?
    - A sales email says new HIPAA rules hit overnight. How much time do offices really get?
    - When rules change, how long to catch up?
  askedInSpanish:
    - ¿Cuánto tiempo dan para cumplir cuando cambia una regla de HIPAA?
    - ¿Hay que seguir una norma que solo está propuesta?
    - ¿Los cambios de HIPAA aplican de inmediato?
  followUps:
    - How long would we have once it's final?
  keywords: [rule change, modification, final rule, proposed rule, 180 days, lead time, rulemaking]
  answer: >-
    You generally get 180 days from the effective date of a new or modified HIPAA standard to
    comply, unless the final rule sets another date. For a modification, HHS may not allow less than
    180 days, and it may allow more. It ordinarily may change a given standard no more than once in
    12 months. A proposed rule binds no one. For example, the Security Rule update proposed in
    January 2025 was still not final as of October 2026. When a change does become final, note its
    compliance date, update your policies and, if needed, your privacy notice, and retrain the staff
    it affects.
  citations: ["160.105", "160.104(c)", "160.104(a)", "164.530(i)(3)"]

- id: severability-clause
  question: What does the Privacy Rule's severability section mean?
  alsoAsked:
    - What is section 164.535?
    - If a court strikes down part of HIPAA, does the rest still apply?
    - Did the Purl decision end the Privacy Rule?
    - I heard a Texas judge threw out HIPAA. Is that true?
    - Why does the regulation still print provisions that were vacated?
    - What happens when one provision is held invalid?
    - Is HIPAA still in force after the 2025 ruling?
    - What does severable mean in the 2024 amendments?
    - A patient told me a judge tossed out HIPAA. Is it gone?
    - One part got struck down, so is the rest dead?
  askedInSpanish:
    - ¿HIPAA sigue vigente después del fallo de 2025?
    - ¿Qué pasa si un tribunal anula una parte de la Regla de Privacidad?
    - ¿Qué significa la cláusula de divisibilidad?
  keywords: [severability, "164.535", vacated, struck down, invalid provision, Purl, still in force]
  answer: >-
    The Privacy Rule as a whole remains in force. Its severability section, 164.535, concerns only
    the 2024 reproductive health amendments. It says that if a court finds one of those provisions
    invalid, the provision should be given whatever effect the law allows, or else be cut away
    without harming the rest. In June 2025, a federal district court in Purl v. HHS is reported to
    have vacated most of those amendments, leaving in place the privacy notice changes about
    substance use disorder records. The July 2026 printing of the regulation still showed the
    vacated text, so do not rely on the printed words alone. Your other HIPAA duties are unchanged.
  citations: ["164.535", "164.500(a)"]
