- id: security-transmission-security
  question: How must we protect patient information sent over the internet?
  alsoAsked:
    - What is the transmission security standard?
    - Is encryption in transit required?
    - Does HIPAA specify TLS or HTTPS?
    - What are integrity controls for transmitted ePHI?
    - May a covered entity send ePHI over an open network?
    - What is a safe way to transfer large files to a lab?
    - Can we upload claims files by plain FTP?
    - Does data moving between our two offices need a VPN?
  askedInSpanish:
    - ¿Cómo hay que proteger los datos de pacientes que se envían por internet?
    - ¿Es obligatorio el cifrado en tránsito?
    - ¿Cuál es una forma segura de transferir archivos grandes al laboratorio?
  followUps:
    - What about when we send it over the internet?
  keywords: [transmission security, encryption in transit, TLS, HTTPS, SFTP, integrity controls, file transfer, data in motion]
  answer: >-
    You must use technical measures to keep unauthorized people from getting at electronic patient
    information while it crosses a network. This transmission security standard is mandatory and has
    two Addressable specifications. Integrity controls make sure that information is not changed
    along the way without anyone noticing. Encryption makes it unreadable if intercepted. You must
    use each if reasonable and appropriate, and on the internet both nearly always are. The rule
    names no protocol. Current versions of TLS (the basis of HTTPS), SFTP and VPNs provide both
    protections, while plain FTP and unencrypted web forms provide neither. List every route by
    which patient data leaves your office and check each one.
  citations: ["164.312(e)(1)", "164.312(e)(2)(ii)", "164.312(e)(2)(i)"]

- id: security-email-with-providers
  question: Can we email patient information to other providers, insurers or coworkers?
  alsoAsked:
    - Does the Security Rule allow sending ePHI by email?
    - Does our email have to be encrypted?
    - Can I email x-rays to a specialist?
    - Is a confidentiality disclaimer at the bottom of the message enough?
    - Do internal emails between staff need encryption?
    - Is a password-protected PDF attachment acceptable?
    - What makes email HIPAA compliant?
    - May we put a patient's name in the subject line of a message to our biller?
    - Must we encrypt an email that sends records to a specialist?
    - The oral surgeon asked me to email the X-rays over. Does it have to be encrypted?
    - Another office says they can't open our secure messages and to just send it regular. Can I?
    - Our emails to labs have a confidentiality blurb at the bottom. Is that protection enough?
    - I need to email a claim attachment to the insurance rep. How do I do it safely?
    - Plain email to a specialist okay?
    - Can I email a referral?
    - Is a locked PDF enough when emailing another office?
    - Can I email a coworker about a patient?
    - Patient name in the subject to the orthodontist?
  askedInSpanish:
    - ¿Podemos mandar información de pacientes por correo electrónico a otro médico?
    - ¿Los emails a las aseguradoras tienen que ir encriptados?
    - ¿Puedo enviarle las radiografías al especialista por correo sin cifrar?
  followUps:
    - Does it have to be encrypted?
    - What about emailing another doctor?
    - Is a disclaimer enough?
    - Can I just email it to their office?
    - Does it have to go secure?
  keywords: [email, e-mail, encrypted email, secure email, attachment, disclaimer, subject line, referral by email]
  answer: >-
    You may email patient information to providers, insurers or coworkers for a permitted purpose,
    such as treatment or payment, if you protect it, which normally means encryption. Encryption in
    transit is Addressable, so you must use it if reasonable and appropriate, and for messages
    crossing the internet it nearly always is. Use an encrypted email service, enforced TLS or a
    portal. Mail that stays inside one secured system may need nothing extra, if your risk analysis
    agrees. An encrypted attachment does not protect the subject line or message body, and a
    disclaimer protects nothing. Have a business associate agreement with your email provider, turn
    on multi-factor authentication, check the address before sending and include only what the
    recipient needs. These purposes need no patient authorization.
  citations: ["164.312(e)(1)", "164.312(e)(2)(ii)", "164.308(b)(1)"]

- id: security-email-with-patients
  question: Can we send unencrypted email to a patient who asks for it?
  alsoAsked:
    - Does HIPAA permit providers to use email to discuss health issues with patients?
    - A patient emailed us a question. Can we just reply?
    - Do we need a consent form before emailing patients?
    - I hate the portal. Can my doctor use my regular email?
    - Are we liable if a message to a patient is intercepted?
    - What warning should we give about the risks of ordinary email?
    - Can we send lab results to a patient's Yahoo address?
    - Is it okay to email patients?
    - Must an email to a patient be encrypted?
    - Is it okay to email a patient about her care?
    - Can we answer patients' questions by regular email?
  askedInSpanish:
    - ¿Podemos escribirle a un paciente por correo electrónico normal?
    - El paciente quiere sus resultados por email sin encriptar, ¿se puede?
    - ¿Hace falta un consentimiento para mandar correos a los pacientes?
  followUps:
    - What about email?
    - Do we need their consent in writing?
    - Does it have to be secure?
  keywords: [emailing patients, unencrypted email, patient preference, risk warning, email consent, reply to patient, regular email]
  answer: >-
    You may send ordinary, unencrypted email to a patient who prefers it after being warned of the
    risk. HHS guidance says to explain that someone else could read the message, and that if the
    patient still wants it, you are not responsible for interception along the way. HIPAA requires
    no signed form, but note the warning and the choice in the record. When a patient emails you
    first, the guidance lets you assume that email is acceptable unless they say otherwise. Confirm
    the address, keep details to what is needed and offer a secure option. The patient's choice does
    not excuse you from securing your own mailbox or from protecting messages to anyone else.
  citations: ["164.312(e)(1)", "164.522(b)(1)", "164.530(c)"]

- id: security-free-email-accounts
  question: Can we use Gmail, Outlook or another ordinary email service for the practice?
  alsoAsked:
    - Is Gmail HIPAA compliant?
    - Can we run the office on a free Yahoo or AOL account?
    - Is Microsoft 365 or Google Workspace okay for patient information?
    - Does our email host have to sign a BAA?
    - Can staff forward work messages to their personal inbox?
    - The doctor uses his own Hotmail for patient matters. Is that a problem?
    - May a covered entity use consumer webmail for ePHI?
    - Our office has used the same AOL address since it opened, and patient stuff goes through it. Is that okay?
    - The front desk set up a free Gmail to receive referrals. Do we need to switch?
    - I forward work messages with patient names to my Yahoo so I can read them at home. Problem?
    - Our email came free with Comcast internet. Can we use it for patient information?
    - Is regular Gmail HIPAA okay?
    - Do we need paid Google Workspace?
    - iCloud mail for the practice?
    - Is Microsoft 365 email good enough?
    - Can the office run on a Hotmail address?
  askedInSpanish:
    - ¿Podemos usar Gmail en el consultorio?
    - ¿Una cuenta gratis de Yahoo o Hotmail cumple con HIPAA?
    - ¿Pueden los empleados reenviar mensajes del trabajo a su correo personal?
  followUps:
    - Can we use Gmail for that?
    - What about the paid version?
    - Even the free version?
    - What about Yahoo?
  keywords: [Gmail, Outlook, Microsoft 365, Google Workspace, free email, personal email account, webmail, email provider]
  answer: >-
    You may use Gmail, Outlook or another email service for patient information only under a
    business associate agreement, because the provider stores your messages. Free consumer accounts
    generally come without one, so they are not suitable. Paid business plans, such as Google
    Workspace and Microsoft 365, generally offer an agreement, but check that it is in place and
    covers your plan. The agreement is only the start. Give each person a separate account, turn on
    multi-factor authentication and logging, and set up encryption for outside messages. Do not let
    staff use or forward to personal accounts. If that has been happening, stop it and assess
    whether it was a breach.
  citations: ["164.308(b)(1)", "164.308(b)(3)", "164.312(e)(1)"]

- id: security-texting-staff
  question: Can doctors and staff text each other about patients?
  alsoAsked:
    - Is SMS allowed for ePHI between providers?
    - Is WhatsApp, iMessage or Signal HIPAA compliant?
    - Can I text the on-call doctor a patient's name and results?
    - Do we need a secure messaging app?
    - Is our office group chat a problem?
    - Can we discuss patients in Slack or Teams?
    - Is texting okay if we only use initials?
    - May a nurse text a wound photo to the physician?
    - May a nurse send the doctor an iMessage about a patient from her own phone?
    - Our team has a group chat where we mention who's running late and why they're coming in. Okay?
    - The doctor is at lunch and wants me to text him a patient's X-ray. Can I?
    - We use only initials when we text the hygienist about patients. Is that safe enough?
    - The on-call doctor wants names and symptoms sent to her iPhone by text. Is that allowed?
    - Can I text the doc a patient's name?
    - Is Slack okay for patient chatter?
    - Staff GroupMe about patients?
    - Can I text tomorrow's schedule to the dentist?
    - Can coworkers use Signal for patient stuff?
  askedInSpanish:
    - ¿Pueden los doctores y empleados mandarse mensajes de texto sobre pacientes?
    - ¿Podemos hablar de pacientes en el grupo de WhatsApp de la oficina?
    - ¿Puedo textearle al médico de guardia el nombre y los resultados?
  followUps:
    - What about between staff?
    - What if we only use initials?
    - What if it's just between us?
    - Even with only initials?
  keywords: [texting, SMS, secure messaging, WhatsApp, iMessage, group chat, Slack, Teams, on-call]
  answer: >-
    Staff should text each other about patients only through a secure messaging service: HIPAA does
    not ban texting, but ordinary texts are hard to square with the Security Rule. Standard SMS is
    not encrypted end to end, and messages linger on personal phones where you cannot control, log
    or erase them. Consumer chat apps may encrypt, yet they generally lack those controls and offer
    no business associate agreement. Use a messaging service that has individual logins, encryption,
    logs and remote removal, from a vendor that signs an agreement. Workplace chat tools can qualify
    on the right plan and settings. Initials or a photo can still identify a patient. Put your rule
    in writing, and copy anything that affects care into the chart.
  citations: ["164.312(e)(1)", "164.312(e)(2)(ii)", "164.312(a)(1)", "164.308(b)(1)"]

- id: security-texting-patients
  question: Can we text patients?
  alsoAsked:
    - Does HIPAA allow SMS messages to patients?
    - A patient texted us a photo and a question. May we answer by text?
    - Do we need permission before texting someone their results?
    - Can my doctor's office text me instead of calling?
    - Does our patient texting platform need a BAA?
    - What can we safely say in a text to a patient?
    - Must a covered entity use a secure app for two-way patient messaging?
    - Is it okay to send a patient a text message?
    - A patient texted the office asking what her results were. Can I text back?
    - Younger patients never answer calls and want everything by text. Can we do that?
    - A man sent a picture of his swollen gum to our office cell. May we reply by text?
    - We'd like to text people the evening after surgery to check on them. Is that okay?
    - Can I shoot a patient a text?
    - Okay to text that her crown is in?
    - What can't go in a text to a patient?
    - Is plain SMS to patients allowed?
    - Can we text him his post-op instructions?
  askedInSpanish:
    - ¿Podemos mandarles mensajes de texto a los pacientes?
    - ¿Se pueden enviar resultados por SMS?
    - ¿Necesitamos permiso para textear a un paciente?
  followUps:
    - What about texting them?
    - Do we need their permission first?
    - What can we put in it?
    - Can I just text her?
    - What if he texts us first?
  keywords: [text patients, SMS, two-way texting, text consent, texting platform, opt out, mobile number]
  answer: >-
    You may text patients if you use reasonable safeguards. Ordinary texts are not secure, so keep
    routine messages brief and leave out diagnoses and results, or send a link to your portal. If a
    patient wants details by text, the usual approach follows what HHS guidance says about
    unencrypted email: explain the risk, let the patient choose and record the choice. Confirm the
    number, honor requests to stop, and use a practice-controlled phone or service. A texting vendor
    that stores your messages needs a business associate agreement. Save clinically important
    exchanges in the chart. Separate federal and state telephone laws have their own consent rules
    for automated and marketing texts.
  citations: ["164.312(e)(1)", "164.522(b)(1)", "164.530(c)", "164.308(b)(1)"]

- id: security-whatsapp-with-patients
  question: Can we message patients on WhatsApp or social media?
  alsoAsked:
    - Our patients all want to use WhatsApp. Is that allowed?
    - A patient sent us a photo on WhatsApp. Can we answer there?
    - Can we reply to a patient's Facebook or Instagram direct message?
    - Can we send lab results through Messenger?
    - Many of our families only use WhatsApp. Can we message them there?
    - A patient sent our Instagram a DM with a photo of her tooth. How do I answer?
    - Someone asked about his results on our Facebook Messenger. Can I reply with them?
    - A patient traveling abroad asked us to WhatsApp her the X-ray. Can we?
    - Okay to DM a patient?
    - WeChat with patients?
    - Can we book patients through Messenger?
    - Patient slid into our DMs about her meds.
    - Isn't WhatsApp encrypted enough for patients?
  askedInSpanish:
    - ¿Podemos comunicarnos con los pacientes por WhatsApp?
    - Una paciente pide que le mandemos los resultados por wasap, ¿se puede?
    - ¿Se puede contestar a un paciente por mensaje privado de Facebook o Instagram?
  followUps:
    - What about WhatsApp?
    - And if she DMs us?
  keywords: [WhatsApp with patients, Facebook Messenger, Instagram direct message, consumer chat app]
  answer: >-
    Do not make WhatsApp or social media messages your regular channel with patients. HIPAA names no
    app, but these services generally offer no business associate agreement and leave messages on
    phones and backups that you do not control. If a patient writes to you there, reply without
    medical details and move to a call, your portal or a secure texting service. A patient may ask
    to be contacted in a particular way, and HHS guidance on unencrypted email lets them accept the
    risk after a warning, but it does not address these apps. If you agree, record the warning and
    the request, use a secured practice phone, send as little as possible and copy anything clinical
    into the chart.
  citations: ["164.312(e)(1)", "164.308(b)(1)", "164.522(b)(1)", "164.530(c)"]

- id: security-fax-and-efax
  question: Is faxing secure enough for HIPAA, and what about online fax services?
  alsoAsked:
    - Does the Security Rule apply to faxes?
    - Do we need a BAA with our eFax company?
    - Is internet faxing as safe as a phone-line fax?
    - Can incoming faxes be forwarded to our email?
    - Does a fax sent from our EHR have to be encrypted?
    - Is a paper-to-paper fax considered ePHI?
    - What precautions must a covered entity take when faxing records?
    - Can I use a free fax app on my phone for referrals?
    - We want to drop the fax line and switch to eFax. Is that allowed?
    - Our faxes now show up as PDFs in an inbox. What does HIPAA need for that?
    - The machine broke, so I downloaded a free faxing app. Can I send records with it?
    - The doctor has incoming faxes forwarded to his personal email. Is that okay?
    - Is internet faxing okay?
    - RingCentral fax for charts?
    - "Old-school fax or online fax: which rules apply?"
    - Can I fax straight from the computer?
    - Is a fax machine still secure enough?
  askedInSpanish:
    - ¿El fax es lo bastante seguro para HIPAA?
    - ¿Podemos usar un servicio de fax por internet?
    - ¿Los faxes pueden llegar a nuestro correo electrónico?
  followUps:
    - What about an online fax service?
    - What about an online fax?
    - Is eFax any different?
  keywords: [fax, eFax, online fax, cloud fax, cover sheet, fax-to-email, fax machine, facsimile]
  answer: >-
    You may fax patient information for a permitted purpose with reasonable safeguards, and an
    online fax service that stores your faxes needs a business associate agreement. A traditional
    fax of a paper page is not an electronic transmission under the Security Rule, but the Privacy
    Rule still applies. Confirm unfamiliar numbers, keep stored numbers current and place the
    machine away from the public. A cover sheet is good practice, though not required by name. Faxes
    sent from a computer, and those stored or delivered by an online service, are electronic patient
    information. For those you also need access controls and protection in transit. Do not route
    faxes to a personal or unsecured mailbox.
  citations: ["164.530(c)", "160.103", "164.312(e)(1)", "164.308(b)(1)"]

- id: security-telehealth
  question: What does HIPAA require for telehealth video visits?
  alsoAsked:
    - Can we see patients over Zoom, FaceTime or Skype?
    - Is the COVID telehealth waiver still in effect?
    - Does our video platform have to sign a BAA?
    - How do we choose a telemedicine service?
    - Can a therapist hold virtual sessions from home?
    - May a covered provider use a free video chat app?
    - Is my online doctor visit protected?
    - What security applies if we record a virtual appointment?
    - The doctor wants to FaceTime a patient to look at a rash. Is that still allowed?
    - We do video follow-ups on a free Zoom account. Do we need something else?
    - During COVID we used Skype for visits and never switched. Is that okay now?
    - Our dentist wants to offer virtual consults from her den. What's required?
    - Is Google Meet okay for visits?
    - Can we see patients on Doxy.me?
    - Which video app can we use?
    - Are the pandemic video rules over?
    - Can we record a Zoom appointment?
  askedInSpanish:
    - ¿Podemos atender pacientes por Zoom o FaceTime?
    - ¿Qué exige HIPAA para las consultas de telemedicina?
    - ¿Se puede hacer una cita por videollamada con una aplicación gratis?
  followUps:
    - Can we use FaceTime?
    - Can we record the visit?
    - What about FaceTime?
    - Can we do it over video?
  keywords: [telehealth, telemedicine, video visit, Zoom, FaceTime, virtual care, COVID enforcement discretion, teletherapy]
  answer: >-
    Telehealth video visits are allowed on a secure platform with a business associate agreement,
    and the Security Rule applies to them in full. The COVID-era policy under which HHS tolerated
    everyday video apps expired on May 11, 2023, and its transition period ended on August 9, 2023.
    Use a platform that encrypts sessions and controls who can join. Many vendors offer an agreement
    only on certain paid plans, and consumer apps generally offer none. Add telehealth to your risk
    analysis. Hold visits somewhere private, confirm who the patient is and who else is present, and
    protect recordings, chats and transcripts like any other record. State licensing, consent and
    recording laws apply as well.
  citations: ["164.312(e)(1)", "164.308(b)(1)", "164.308(a)(1)(ii)(A)", "164.530(c)"]

- id: security-phone-systems-and-voip
  question: Does the Security Rule apply to phone calls, VoIP and voicemail systems?
  alsoAsked:
    - Can we provide audio-only telehealth?
    - Do we need a BAA with our internet phone provider?
    - Is a landline call considered ePHI?
    - Are call recordings and voicemail transcriptions covered?
    - Can we use Google Voice for the practice?
    - Is voicemail-to-email allowed?
    - Is our cell phone carrier a business associate?
    - We're switching to internet phones that email us voicemail transcripts. Does HIPAA apply?
    - Free Google Voice for the office line?
  askedInSpanish:
    - ¿La Regla de Seguridad aplica a las llamadas telefónicas y al buzón de voz?
    - ¿Podemos usar Google Voice o un teléfono por internet en la oficina?
    - ¿Se permite la telemedicina solo por audio?
  followUps:
    - What about internet phones?
  keywords: [VoIP, landline, audio-only telehealth, call recording, voicemail-to-email, transcription, phone carrier, internet phone]
  answer: >-
    The Security Rule does not apply to calls over a traditional landline, but does apply to
    internet phone service (VoIP), cellular or Wi-Fi calling, apps, and tools that record or
    transcribe calls, according to HHS guidance. Include those systems in your risk analysis. A
    carrier that only connects calls is a conduit and needs no business associate agreement. A
    provider that stores voicemail, recordings or transcripts for you does need one, which free
    consumer services generally do not offer. Audio-only visits are permitted. On any line, confirm
    who you are speaking with and avoid being overheard.
  citations: ["160.103", "164.312(e)(1)", "164.308(b)(1)"]

- id: security-website-forms-and-portals
  question: How must we secure our website forms and patient portal?
  alsoAsked:
    - Does our practice website need to be HIPAA compliant?
    - Can patients fill out intake forms online?
    - Is an SSL certificate enough for our appointment request page?
    - Does the web host or form builder need a BAA?
    - Can we collect medical history with a free online survey tool?
    - Must a covered entity authenticate portal users?
    - Is it okay for contact form submissions to arrive by regular email?
    - Our Wix site has an appointment request box that asks what's wrong. Is that okay?
    - We want new patients to fill out their health history on Jotform. What's required?
    - The contact form on our website dumps into a regular inbox. Is that a problem?
    - Our web guy says the padlock in the browser makes our intake forms compliant. Does it?
    - Google Forms for intake?
    - Is online booking covered by HIPAA?
    - Live chat on our site okay?
    - Does our WordPress form need securing?
    - Can a couple share one portal login?
  askedInSpanish:
    - ¿Nuestra página web tiene que cumplir con HIPAA?
    - ¿Pueden los pacientes llenar las planillas en línea?
    - ¿Cómo protegemos el portal del paciente?
  followUps:
    - What about forms on our website?
    - What about forms on our site?
    - Is HTTPS enough?
  keywords: [website, online forms, intake form, patient portal, contact form, SSL, web host, online scheduling]
  answer: >-
    You must secure any part of your website that collects or shows patient information, such as
    intake forms, appointment requests, chat and the portal, because the Security Rule applies to
    it. Pages that only describe your services generally involve none. HTTPS protects information on
    its way to the site, but you must also secure where it is stored and how it reaches you, so
    avoid forms that forward their contents by unprotected email. Get a business associate agreement
    from each host, form builder or scheduling vendor that handles the submissions. Verify portal
    users' identities and give each a separate login. Keep advertising and analytics trackers off
    those pages unless you have confirmed that they are permitted.
  citations: ["164.312(e)(1)", "164.312(d)", "164.308(b)(1)", "164.308(a)(1)(ii)(A)"]
