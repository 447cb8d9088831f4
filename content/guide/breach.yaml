- id: breach-definition
  question: What counts as a breach under HIPAA?
  alsoAsked:
    - How does the Breach Notification Rule define a breach?
    - Is every HIPAA violation a breach?
    - Does an accident count, or only hacking?
    - What is the difference between a violation and a reportable breach?
    - Is it still a breach if nobody was harmed?
    - When is an impermissible disclosure presumed to be a breach?
    - Can you explain the breach rule in simple terms?
    - What are some examples of a data breach in a medical office?
    - The doctor says it's only a breach when hackers are involved. Is he right?
    - At our staff meeting people kept mixing up violation and breach. What's the difference?
    - I'm explaining breaches to two new receptionists tomorrow. How would you put it simply?
    - My manager thinks a slip-up doesn't count unless the patient gets hurt. Is that true?
    - We skipped training last year but no information got out. Would that be called a breach?
    - What's a breach, exactly?
    - Do innocent goofs count as breaches?
    - Does a breach have to involve computers?
    - Breach, in plain English?
    - What kinds of screw-ups are breaches?
  askedInSpanish:
    - ¿Qué se considera una brecha según HIPAA?
    - ¿Qué es una violación de datos?
    - ¿Cuál es la diferencia entre una infracción y una filtración que hay que reportar?
  followUps:
    - What counts as one?
    - What if nobody was harmed?
    - So what makes it a breach?
    - Even if it did no damage?
  keywords: [breach definition, Breach Notification Rule, presumed breach, impermissible disclosure, violation versus breach, compromise, accidental]
  answer: >-
    A breach occurs when protected health information is obtained, viewed, used or disclosed in a
    way the Privacy Rule does not allow, and its privacy or security is compromised. It can be
    accidental or deliberate, and electronic, on paper or spoken. Hacking, a stolen laptop, snooping
    and a misdirected letter can all qualify. Any impermissible use or disclosure is presumed to be
    a breach unless one of three narrow exceptions fits or your four-factor risk assessment shows a
    low probability of compromise. Proof of harm is not needed. Notices are required when the
    information was unsecured, meaning not properly encrypted or destroyed. Other violations, such
    as missed training, break the rules without being breaches.
  citations: ["164.402", "164.404(a)(1)", "164.400"]

- id: breach-first-steps
  question: We think we had a breach. What should we do first?
  alsoAsked:
    - What are the steps after a HIPAA breach?
    - Is there a breach response checklist?
    - Patient information got out and I am panicking. Where do I start?
    - What are a covered entity's obligations on discovering a breach?
    - I made a privacy mistake at work. What do I do now?
    - How do we handle a data leak at our practice?
    - Should we call a lawyer or our insurer about a possible breach?
    - We just found out that our system was hacked. Where do we begin?
    - My receptionist just came in crying and says patient information got out. What's my first move?
    - It's Friday at five, the doctor is gone, and I think we've had a breach. What do I do?
    - IT called to say some patient data may have leaked, no details yet. Where do I begin?
    - I'm three weeks into managing this office and facing my first breach. Can you walk me through it?
    - Something went badly wrong with patient files this morning. What should happen in the next hour?
    - I think I messed up on HIPAA, help!
    - Possible breach, now what?
    - We leaked patient info. Game plan?
    - Uh oh, data got out. Step one?
    - Breach to-do list, please.
  askedInSpanish:
    - Creemos que tuvimos una brecha de datos, ¿qué hacemos primero?
    - Se filtró información de pacientes, ¿cuáles son los pasos?
    - Cometí un error de privacidad en el trabajo, ¿qué hago?
  followUps:
    - What do we do now?
    - What should we do first?
    - Okay, what's step one?
    - So what do I do right now?
  keywords: [breach response, first steps, checklist, contain, who to notify, data leak, investigate, cyber insurance]
  answer: >-
    Stop the exposure first, and tell your privacy or security official right away. Write down when
    it was discovered, preserve the evidence, and find out whose information was involved. For
    anything serious, call your lawyer and insurer. A breach is reportable unless the data was
    properly encrypted, an exception fits or a four-factor assessment shows a low probability of
    compromise. Notify patients without unreasonable delay and within 60 days of discovery. For
    electronic data, Florida gives 30 days to tell patients (as of December 2026). Notify HHS at the
    same time if 500 or more people are affected, and otherwise within 60 days after the year ends.
    Notify the media if more than 500 residents of one state are affected, and Florida's attorney
    general within 30 days at 500 or more Floridians.
  citations: ["164.404(a)(1)", "164.402", "164.408(a)", "164.406(a)"]

- id: breach-who-to-notify
  question: Who has to be notified of a breach, and by when?
  alsoAsked:
    - Who do we have to tell when patient data is exposed?
    - What are all the breach notification deadlines?
    - Where do we report a data breach?
    - How long do we have to report a breach?
    - Our lawyer confirmed it's a reportable breach and I'm making a contact list. Who goes on it?
    - The doctor thinks telling the patients is the end of it. Who else has to hear about a breach?
    - I'm putting every breach due date on the office calendar. What are they all?
    - We've contained the leak and now have to start telling people. Which agencies, and when?
    - The owner wants one page showing who gets breach notices and by what day. What should it say?
    - Who all gets told about a breach?
    - "Breach: patients, feds, state, anybody else?"
    - Who do we owe a heads-up after a leak?
    - Rundown of breach notices and due dates?
    - Which authorities hear about a data leak?
  askedInSpanish:
    - ¿A quién hay que notificar una brecha de datos?
    - ¿Cuáles son los plazos para reportar una filtración?
    - ¿Dónde se reporta una violación de datos de pacientes?
  followUps:
    - Who do we have to tell?
    - Who else needs to know?
    - Do we have to notify anyone else?
    - And the government?
    - Who do we report it to?
    - Who all needs to hear about it?
    - Anybody besides the patients?
  keywords: [who to notify, all deadlines, report a breach, notification timeline]
  answer: >-
    You must notify the affected patients and HHS of every reportable breach, and the media and the
    state of larger ones. Tell patients without unreasonable delay and within 60 calendar days of
    discovery. Tell HHS at the same time if 500 or more people are affected, and otherwise within 60
    days after the year ends. Tell the media within the same 60 days as patients if more than 500
    residents of one state are affected. For electronic data, Florida adds its own duties (Fla.
    Stat. 501.171, as of December 2026): patients within 30 days, its attorney general within 30
    days at 500 or more Floridians, and the credit bureaus when more than 1,000 people are notified.
    Other states' laws may apply to patients who live there.
  citations: ["164.404(b)", "164.408(a)", "164.406(a)"]

- id: breach-four-factor-assessment
  question: How do we decide whether an incident must be reported?
  alsoAsked:
    - What are the four factors in a breach risk assessment?
    - What does low probability of compromise mean?
    - How does a covered entity rebut the presumption of a breach?
    - Is the risk of harm standard still used?
    - Can we skip the assessment and just notify?
    - Who decides whether something is a reportable breach?
    - Does a signed statement from the recipient mean we need not notify?
    - Is the breach assessment the same as our security risk analysis?
    - How do I know if this is something we have to report?
    - How can we tell whether a mistake is serious enough to report?
    - The doctor says our slip-up is too minor to report and I'm not sure. How do we settle it?
    - Our insurer asked for a four-factor write-up of the incident. How do I do one?
    - The person who got the information promised in writing to destroy it. How much does that count?
    - Only a name and a balance got out, nothing medical. How do we judge whether to report?
    - I have a borderline privacy mishap on my desk. What questions should I work through?
    - Reportable or not, how do I tell?
    - What's the test for reporting a goof?
    - Walk me through the four factors.
    - How do we score a privacy slip?
    - Can we notify without doing the analysis?
  askedInSpanish:
    - ¿Cómo decidimos si un incidente hay que reportarlo?
    - ¿Cuáles son los cuatro factores para evaluar una brecha?
    - ¿Qué significa baja probabilidad de que la información esté comprometida?
  followUps:
    - What are the four factors?
    - How do we decide?
    - How do we show a low probability?
    - How do I tell if it's reportable?
    - What do I weigh?
  keywords: [four-factor test, low probability of compromise, breach risk assessment, LoProCo, reportable, harm standard, recipient assurances]
  answer: >-
    An improper use or disclosure of unsecured patient information must be reported unless an
    exception applies or your four-factor risk assessment shows a low probability that it was
    compromised. Weigh at least four factors. First, what information was involved, how sensitive it
    is and how easily it identifies someone. Second, who used or received it. Third, whether it was
    actually viewed or taken. Fourth, how far you have reduced the risk, for example by getting
    reliable written assurance that it was destroyed. No single factor decides, and the test is
    compromise, not harm. Write down your reasoning for each incident. This is separate from your
    security risk analysis. HHS guidance says you may skip the assessment and simply notify.
  citations: ["164.402", "164.414(b)"]

- id: breach-three-exceptions
  question: What are the exceptions to the definition of a breach?
  alsoAsked:
    - Which three situations are excluded from breach notification?
    - I sent patient information to the wrong coworker. Must it be reported?
    - What is the good-faith exception for unintentional access?
    - Does an inadvertent disclosure inside the practice count?
    - What if the person could not have retained the information?
    - When is an honest mistake not a breach?
    - I put a patient's labs in the wrong nurse's inbox here at the office. Is that a breach?
    - Our biller got an internal message meant for the hygienist and just deleted it. Must we report it?
    - The trainer mentioned three kinds of mistakes that don't count as breaches. What were they?
    - I handed a chart to the wrong doctor in our own practice. Does an exception apply?
    - A referral note went to our front desk instead of our nurse and no further. Is that excused?
    - Which goofs get a pass under the breach rule?
    - Mix-up stayed between coworkers. Reportable?
    - Any carve-outs from breach reporting?
    - Messaged the wrong teammate about a patient, breach?
    - Do in-house mix-ups count?
  askedInSpanish:
    - ¿Cuáles son las excepciones a la definición de brecha?
    - ¿Cuándo un error no cuenta como violación de datos?
    - Le mandé datos de un paciente a la compañera equivocada, ¿hay que reportarlo?
  followUps:
    - Are there any exceptions?
    - What if it never left the office?
    - Does anything get a pass?
  keywords: [breach exceptions, unintentional access, good faith, inadvertent disclosure, unable to retain, internal mistake]
  answer: >-
    Three situations are not breaches. The first is unintentional access or use by a workforce
    member or someone acting under your authority, in good faith and within their role, such as
    opening the wrong chart and closing it. The second is an inadvertent disclosure between two
    people who are both authorized to access patient information at the same covered entity,
    business associate or organized health care arrangement. Both apply only if the information is
    not then used or shared improperly. The third is a disclosure where you believe in good faith
    that the recipient could not reasonably have retained the information, such as a letter returned
    unopened. You must be able to prove an exception, so record the facts.
  citations: ["164.402", "164.414(b)"]

- id: breach-wrong-chart-by-accident
  question: Is opening the wrong patient's chart by accident a breach?
  alsoAsked:
    - I opened the wrong chart by accident and closed it. Is that a breach?
    - I clicked on a patient with the same name by mistake. Do we have to report it?
    - A nurse pulled up the wrong record for a second. Must we tell the patient?
    - We have a father and son with the same name, and I opened the son's record first. Am I in trouble?
    - I mistyped a birth date and a stranger's chart popped up, so I backed out. Is that reportable?
    - The hygienist loaded the wrong twin's X-rays, noticed and closed them. Do we tell the parents?
    - Our new receptionist keeps clicking one line too low on the schedule and opening other charts. Are those breaches?
    - I pulled the wrong folder off the shelf and read half a page before realizing. What now?
    - Oops, clicked the wrong patient.
    - Misclicked into someone's chart, big deal?
    - Wrong record up for five seconds. Breach?
    - Do I report an accidental chart click?
    - Landed in the wrong account in Dentrix by mistake.
  askedInSpanish:
    - Abrí el expediente equivocado sin querer, ¿es una brecha?
    - Entré por error al récord de otro paciente, ¿hay que reportarlo?
    - ¿Es una violación ver por accidente la historia clínica que no era?
  followUps:
    - What if it was an accident?
    - What if she opened it by mistake?
    - It was just a misclick.
    - I backed right out, am I okay?
  keywords: [wrong chart, opened by accident, same name, honest mistake, good faith]
  answer: >-
    No, opening the wrong chart by accident is not a breach, if the staff member was acting in good
    faith within their job and does not use or share what they saw. No notice to the patient or HHS
    is needed. Close the chart and tell your privacy officer, who should record the facts, because
    the practice must be able to prove the exception. It does not cover reading on out of curiosity,
    looking someone up on purpose, or sending the wrong patient's information outside the practice.
    Each of those is presumed to be a breach.
  citations: ["164.402", "164.414(b)"]

- id: breach-encryption-safe-harbor
  question: Do we have to report a breach if the data was encrypted?
  alsoAsked:
    - The stolen files were encrypted and the key is safe. Must we notify patients?
    - Someone copied our backup files, but they were encrypted and only we have the key. Do letters go out?
    - Does encryption get us out of reporting?
    - Leaked data was all scrambled with AES. Still notify?
    - IT says the database the intruder grabbed was encrypted and he never got the key. Must we report?
    - An encrypted archive of charts was left on a public link, with the key kept elsewhere. Is notice required?
    - The doctor heard that you needn't tell anyone when stolen data is properly encrypted. Is that right?
    - Encrypted files leaked, are we off the hook?
    - They only got encrypted gibberish. Still reportable?
    - No letters if the data's encrypted, right?
    - Do we tell HHS about exposed encrypted files?
  askedInSpanish:
    - ¿Hay que reportar una brecha si los datos estaban cifrados?
    - La información estaba encriptada, ¿tenemos que avisar a los pacientes?
    - ¿Cuenta como filtración si los archivos tenían cifrado?
  followUps:
    - What if the data was encrypted?
    - Even if it was encrypted?
    - Even if it's all scrambled?
    - They never got the key, though.
  keywords: [safe harbor, secured PHI, encrypted data, unreadable, destroyed, NIST encryption]
  answer: >-
    No, you do not have to report the loss of data that you had properly encrypted, as long as the
    key was not exposed too. HHS guidance recognizes two ways to secure information: encryption
    consistent with NIST standards, where the key has not been compromised, and destruction, such as
    shredding paper or sanitizing drives so that nothing can be recovered. Passwords, firewalls,
    locked cabinets and redaction do not qualify. This safe harbor fails if the key or password was
    taken too, or if the data was readable at the time, as when an intruder uses a valid login or a
    laptop is stolen while unlocked. Files that ransomware encrypted are a presumed breach. Keep
    proof that each device was encrypted, and still document the event as a security incident.
  citations: ["164.402", "164.404(a)(1)"]

- id: breach-unsecured-information
  question: What is unsecured protected health information?
  alsoAsked:
    - What if the exposed data was not encrypted?
    - What is the encryption safe harbor?
    - Which methods render PHI unusable, unreadable or indecipherable?
    - Does password protection make data secured?
    - The thief may have the key too. Are we still exempt?
    - Our disks are encrypted but a hacker logged in. Does the safe harbor apply?
    - Does redacting or shredding paper take it out of the breach rule?
    - The breach form asks whether the information was unsecured. What does that mean?
    - The encryption key was on a sticky note that got taken too. Does the data count as secured?
    - Does a locked cabinet make records secured under the breach rule?
  askedInSpanish:
    - ¿Qué es información de salud no asegurada?
    - ¿Qué pasa si los datos filtrados no estaban cifrados?
    - Se llevaron también la clave de encriptación, ¿hay que notificar?
  followUps:
    - What if the data wasn't encrypted?
    - What if they got the key too?
    - What if the password was taken with it?
  keywords: [unsecured PHI, not encrypted, unencrypted data, decryption key, key stolen, password only]
  answer: >-
    Information that is not properly encrypted or destroyed is unsecured, and its loss or exposure
    is presumed to be a reportable breach. Under HHS guidance, only encryption to NIST standards
    with the key kept safe, or destruction such as shredding, secures it. Passwords, firewalls,
    locked cabinets and redaction do not. Encrypted data counts as unsecured if the key was taken
    too, or if an intruder could read it through a valid login. Unless an exception fits or a
    four-factor assessment shows a low probability of compromise, you must notify patients without
    unreasonable delay, within 60 days of discovery at most, and report to HHS. For electronic data,
    Florida gives 30 days to tell patients (as of December 2026).
  citations: ["164.402", "164.404(a)(1)", "164.404(b)"]

- id: breach-notice-deadline
  question: How soon must we tell patients about a breach?
  alsoAsked:
    - What is the deadline for breach letters?
    - Within how many days must a covered entity notify affected individuals?
    - Is it 60 business days or calendar days?
    - Can we wait until the forensic investigation is finished?
    - Does HIPAA have a 72-hour breach deadline?
    - What does without unreasonable delay mean?
    - How long can my doctor wait before telling me my data was exposed?
    - Is it fine to mail the notices on day 60?
    - How many days do we get to let patients know their information got out?
    - My provider was hacked months ago and I only just got a letter. How soon should I have been told?
    - We found out about the leak on Tuesday and haven't written to anyone. How long do we have?
    - The doctor wants to hold the breach letters until after the holidays. How late can they go?
    - Our IT guy insists patients must hear about a hack within three days. Is that true?
    - Just one woman's information got out. Do we get the same time to tell her?
    - We already know who was affected and what happened. Can we sit on the letters for two months?
    - Breach letters are due when?
    - How fast do patients need to hear about a leak?
    - Do weekends count toward the breach deadline?
    - Last day to mail breach notices?
    - Must we tell patients about a breach right away?
  askedInSpanish:
    - ¿Cuántos días tenemos para avisar a los pacientes de una brecha?
    - ¿Cuál es el plazo para notificar una filtración de datos a los afectados?
    - ¿En cuánto tiempo hay que mandar las cartas por una violación de datos?
  followUps:
    - How long do we have to tell them?
    - What's the deadline?
    - How soon do we have to tell the patients?
    - How soon?
    - How many days?
    - By when do the letters go out?
    - How long have we got?
  keywords: [notification deadline, 60 days, calendar days, unreasonable delay, time limit, breach letter timing]
  answer: >-
    You must notify patients of a breach within 60 calendar days of discovering it under HIPAA, and
    within 30 days in Florida. Florida's limit covers electronic data (Fla. Stat. 501.171, as of
    December 2026). Both are outer limits: notice is due without unreasonable delay, so waiting when
    you already have the facts can itself be a violation. HIPAA's clock starts on the first day you
    knew of the breach or would have known with reasonable diligence, not when your investigation
    ends. If details are still coming in, send what you know and follow up. The deadline is the same
    for one patient or thousands, and HIPAA's only exception is a delay requested by law
    enforcement. HIPAA has no 72-hour notice rule.
  citations: ["164.404(b)", "164.404(a)(2)", "164.412"]

- id: breach-deadline-extension
  question: Can we get more time to send breach notices?
  alsoAsked:
    - Is there any way to get an extension on the breach deadline?
    - We won't have the breach letters ready in time. Can we push the date back?
    - Will HHS extend the 60 days if we are still investigating?
    - The forensics firm needs another month and our breach letters are due next week. Can we get extra time?
    - Our manager is out sick and the print shop is behind. Will HHS move the breach deadline?
    - Any wiggle room on the 60 days?
  askedInSpanish:
    - ¿Se puede pedir una prórroga para notificar la brecha?
    - ¿Nos dan más tiempo para mandar las cartas de la filtración?
    - ¿Se pueden extender los 60 días de la violación de datos?
  followUps:
    - Can we extend it?
    - What if we need longer?
    - Can we get an extension?
  keywords: [breach extension, more time, extend deadline, good cause, 15 days]
  answer: >-
    No, HIPAA allows no extension of the 60 days for breach notices, even if you are still
    investigating. Send what you know in time and follow up with a second letter. The only exception
    is a delay requested by a law enforcement official. Florida's 30-day limit for electronic data
    can be extended by 15 days for notices to individuals, if you send good cause in writing to its
    Department of Legal Affairs within the 30 days (Fla. Stat. 501.171, as of December 2026). Do not
    count on that extension for the notice to the Department itself, and it never moves HIPAA's
    deadline.
  citations: ["164.404(b)", "164.412"]

- id: breach-discovery-date
  question: When is a breach considered discovered?
  alsoAsked:
    - When does the 60-day clock start?
    - An employee knew for weeks but did not tell the manager. Which date counts?
    - Does the time run from when it happened or when we found out?
    - We just learned of a breach from two years ago. Must we still report it?
    - What does reasonable diligence mean for detecting breaches?
    - Is a workforce member's knowledge imputed to the covered entity?
    - Does the countdown begin only after we confirm it was a breach?
    - The receptionist noticed the leak in March and only told me in May. Which day starts the count?
    - The hack happened last summer, but IT spotted it yesterday. When does our time begin?
    - What's day one for a breach?
    - We got a complaint on the third but didn't confirm the leak until the twentieth. Which is the discovery date?
    - The doctor says the countdown doesn't begin until he personally is told. Is he right?
    - Alerts about the intruder sat unread for a month. Does that month count against our deadline?
    - Does the breach timer start when it happened?
    - Just uncovered a 2022 leak. Still report it?
    - Which date do I count sixty days from?
    - Does it count as discovered if only the temp knew?
  askedInSpanish:
    - ¿Desde cuándo se cuentan los 60 días de una brecha?
    - ¿Cuándo se considera descubierta una filtración?
    - ¿El plazo corre desde que pasó o desde que nos enteramos?
  followUps:
    - When does the clock start?
    - Counting from when?
    - Starting from which day?
    - From when it happened or when we noticed?
  keywords: [date of discovery, clock starts, should have known, imputed knowledge, reasonable diligence, old breach, found out late]
  answer: >-
    A breach is discovered on the first day your organization knows about it, or would have known by
    using reasonable diligence. You are treated as knowing whatever any workforce member or agent
    knows or should have known, apart from the person who committed the breach. So the clock can
    start when a receptionist notices the problem. HHS guidance says it starts when the incident
    becomes known, not when you finish deciding that it is a breach. An old breach that you have
    just found must still be reported. HIPAA's 60 days run from discovery. Florida's 30 days run
    from when you determine, or have reason to believe, that a breach occurred (as of December
    2026).
  citations: ["164.404(a)(2)", "164.404(b)", "164.400"]

- id: breach-letter-contents
  question: What must a breach notification letter say?
  alsoAsked:
    - What are the required elements of an individual notice?
    - Is there a template for telling patients about a breach?
    - How do I write a letter to a patient whose information was exposed?
    - Must the notice name the employee who was responsible?
    - Do we need a toll-free number in the letter?
    - Does the notification have to be in plain language?
    - Do we list the actual data or only the kinds involved?
    - What details am I entitled to in a breach notice?
    - I have a blank page open and need to tell a patient we exposed her records. What do I write?
    - The doctor wants the breach letter to be two vague sentences. What has to be in there?
    - We're drafting the notice about our stolen server. Do we have to explain how it happened?
    - Our receptionist caused the leak and is scared of being named. Must the letter identify her?
    - I wrote an apology to the affected families. Which points does it need to count as a breach notice?
    - Sample breach letter?
    - What goes in the we-lost-your-data letter?
    - Help me word a breach notice.
    - Does the breach letter need our phone number?
    - How much detail do patients get about the leak?
  askedInSpanish:
    - ¿Qué debe decir la carta de notificación de una brecha?
    - ¿Qué información lleva el aviso a los pacientes por una filtración?
    - ¿Hay un modelo de carta para una violación de datos?
  followUps:
    - What has to be in the letter?
    - What do we tell them?
    - Is there a template?
    - What should it say?
    - What do we put in them?
    - What does the notice have to include?
    - How do I word it?
    - Got a sample letter?
  keywords: [breach letter, notice content, template, required elements, plain language, contact information, types of information]
  answer: >-
    A breach letter must be in plain language and cover five things, as far as possible. Briefly say
    what happened, with the dates of the breach and its discovery if known. List the kinds of
    information involved, such as name, Social Security number or diagnosis. Give any steps people
    should take to protect themselves. Briefly explain what you are doing to investigate, limit the
    harm and prevent a repeat. And tell them how to ask questions, including a toll-free number,
    email address, website or postal address. HIPAA prescribes no form and does not require naming
    the employee involved. Describe the types of data without printing the data itself, and check
    for extra state requirements. Send it within 60 days of discovery at most, or 30 in Florida for
    electronic data (as of December 2026).
  citations: ["164.404(c)(1)", "164.404(c)(2)"]

- id: breach-notice-method
  question: How must we deliver a breach notice to patients?
  alsoAsked:
    - Can we just call the patient instead of sending a letter?
    - May a covered entity send breach notifications by email?
    - Do the letters have to go by certified mail?
    - Is a text or portal message enough to notify people?
    - We already apologized in person. Do we still need to write?
    - What if patients need to be warned urgently?
    - Can we post an announcement in the lobby instead of mailing everyone?
    - The patient whose chart leaked is coming in tomorrow. Can the doctor just tell her face to face?
    - Stamps for two thousand breach letters will cost a fortune. Could we email them instead?
    - I already phoned the man and explained our mistake. Does he still need something on paper?
    - We reach everybody through our texting app. Can the breach notice go out that way?
    - I'm heading to the post office with the breach letters. Do I need signature confirmation?
    - Is regular mail fine for breach letters?
    - Breach notice by voicemail okay?
    - Can a Facebook post replace breach letters?
    - Snail mail or email for a breach notice?
    - Will a front door sign do for breach notice?
  askedInSpanish:
    - ¿Cómo hay que enviar el aviso de brecha a los pacientes?
    - ¿Podemos llamar al paciente en vez de mandarle una carta por la filtración?
    - ¿La notificación tiene que ir por correo certificado?
  followUps:
    - Can we just call them?
    - Can we send it by email?
    - Does it have to be in writing?
    - Can't I just phone her?
    - Is a regular stamp enough?
  keywords: [first-class mail, written notice, email notice, phone call, certified mail, urgent notice, delivery method]
  answer: >-
    Send a breach notice in writing, by first-class mail to the patient's last known address. You
    may use email instead only if the patient has agreed to electronic notice and has not withdrawn
    that agreement. Certified mail is not required, and you may send more than one mailing as you
    learn more. A phone call, a conversation, a text or a sign in the lobby does not ordinarily
    replace the written notice. If misuse of the information may be imminent, you may also call or
    reach people in another quick way, in addition to writing. Substitute methods are for patients
    whose contact details are missing or out of date. Send it within 60 days of discovery at most,
    or 30 in Florida for electronic data (as of December 2026), and keep a copy.
  citations: ["164.404(d)(1)", "164.404(d)(3)"]

- id: breach-substitute-notice
  question: What if we cannot reach some patients with a breach notice?
  alsoAsked:
    - Our breach letters came back undeliverable. What now?
    - When is substitute notice required?
    - Do we have to post the breach on our website?
    - How long must the web notice and toll-free line stay up?
    - We have no current address for a dozen former patients. What do we do?
    - What must a covered entity do if contact information is out of date for fewer than 10 people?
    - We have no website. How do we give notice to people who moved?
    - Fifteen of our breach letters bounced back with yellow stickers. What do we do about those people?
    - One affected patient is homeless and has no mailing address. How do we notify him?
    - Three people on the breach list moved without forwarding addresses. Can I phone them?
    - The leaked charts are so old that most addresses are dead. Do we put something on our home page?
    - Our lawyer mentioned an 800 number for patients we can't find. When is that required?
    - Breach letter marked return to sender, now what?
    - Can't track down some breach victims.
    - Bad addresses on the breach mailing list.
    - How long does the website breach banner stay up?
    - No way to reach an affected patient, help.
  askedInSpanish:
    - ¿Qué hacemos si no podemos localizar a los pacientes afectados por la brecha?
    - Nos devolvieron las cartas de la filtración, ¿y ahora?
    - ¿Cuándo hay que publicar el aviso en la página web?
  followUps:
    - What if we don't have their address?
    - What if the letters come back?
    - What if they've moved?
    - Some bounced back, now what?
  keywords: [substitute notice, returned mail, bad address, website posting, 90 days, toll-free number, 10 or more, undeliverable]
  answer: >-
    When contact details are missing or out of date, you must give a substitute notice that is
    reasonably likely to reach the person. For fewer than 10 such people, you may use a phone call,
    another form of written notice or other means. For 10 or more, you must either post a
    conspicuous notice on your website's home page for 90 days, or run a conspicuous notice in major
    print or broadcast media where those people probably live. In both cases include a toll-free
    number, active for at least 90 days, where people can learn whether they may be affected.
    Substitute notice is not needed for a deceased patient's next of kin whom you cannot locate.
  citations: ["164.404(d)(2)", "164.404(d)(2)(i)", "164.404(d)(2)(ii)(A)", "164.404(d)(2)(ii)(B)"]

- id: breach-notice-minors-and-deceased
  question: Who gets the breach notice when the patient is a child or has died?
  alsoAsked:
    - Do we send the breach letter to the parents of a minor?
    - Must a covered entity notify next of kin?
    - Some of the exposed records belong to deceased patients. Do they count?
    - Who is notified for a patient with dementia who has a guardian?
    - We have no address for the family of a patient who passed away. What then?
    - Should I be told if my late mother's records were breached?
    - A teenager consented to her own care. Who receives the notification?
    - A patient whose data leaked has since passed away. Who receives the notification letter?
    - We're a pediatric office and the leaked charts all belong to kids. Whom do I address the letters to?
    - A man on our breach list died in April. Does his widow get the notice?
    - Breach letter for a six-year-old goes to whom?
    - One affected patient has Alzheimer's and her son makes her decisions. Who gets the breach letter?
    - A sixteen-year-old's STD visit, which she consented to herself, was in the leak. Do her parents get the notice?
    - Several hacked charts belong to people who died years ago. Do we write to their families?
    - Kids' records leaked. Write to mom and dad?
    - Do dead patients count in a breach total?
    - Breach notice to the executor?
    - Can't find the late patient's family for the breach letter.
  askedInSpanish:
    - ¿A quién se le avisa de la brecha si el paciente es menor de edad?
    - ¿Hay que notificar la filtración a la familia de un paciente fallecido?
    - ¿La carta de la violación de datos va a los padres?
  followUps:
    - What if the patient is a child?
    - What if the patient has died?
    - What if she's passed away?
    - And for the kids?
  keywords: [next of kin, deceased patient, minor, parent, guardian, personal representative, executor]
  answer: >-
    A child's breach notice goes to the parent or guardian, and a deceased patient's to the next of
    kin. For an adult who cannot make health care decisions, send it to the personal representative.
    Take care where a minor lawfully consented to their own care, because the parent may not be the
    representative for that information and the notice may belong to the minor. If you know that a
    patient has died and you have an address for the next of kin or the estate's representative,
    send the notice to one of them by first-class mail. If their contact details are missing or out
    of date, you do not have to give substitute notice. Include these patients when you count those
    affected.
  citations: ["164.404(d)(1)", "164.404(d)(1)(ii)", "164.404(d)(2)", "164.502(g)"]

- id: breach-report-to-hhs-small
  question: When must we report a breach of fewer than 500 people to HHS?
  alsoAsked:
    - Only one patient was affected. Does the government need to know?
    - When is the annual breach report due?
    - What is the deadline for breaches involving fewer than 500 individuals?
    - Must a covered entity keep a breach log?
    - Is there a minimum number of records before a breach is reportable?
    - Is the year-end filing due March 1?
    - Do we file anything if we had no breaches this year?
    - Can we report a minor breach right away instead of waiting?
    - Do we have to report a small breach to HHS?
    - About 40 patients were affected. When do we tell HHS?
    - Do we tell the government about a breach of just 2 patients?
    - When is the yearly report of small breaches due to OCR?
    - We had one mix-up in June and already wrote to the patient. When do the feds need to hear?
    - It's January and I have three little incidents in last year's breach log. When are they due?
    - Twelve people's statements were exposed. Is that really big enough to tell Washington?
    - The doctor says the government only cares about breaches over 500. Is that right?
    - We had a clean year with no leaks at all. Do I still send HHS something?
    - "One-patient goof: tell the feds?"
    - Tiny breach, when's the HHS report due?
    - Can little breaches wait until year end?
    - Does OCR want to hear about five patients?
    - Deadline for last year's minor breaches?
  askedInSpanish:
    - ¿Cuándo se reporta a HHS una brecha de menos de 500 personas?
    - Solo un paciente fue afectado, ¿hay que avisarle al gobierno?
    - ¿Cuál es la fecha límite del informe anual de filtraciones pequeñas?
  followUps:
    - What if it's fewer than 500?
    - What if it was only one patient?
    - Do we have to tell HHS too?
    - What about the government?
    - Does HHS need to know?
    - And if it's only a few people?
    - Do the feds care about just one?
    - Even for a handful of people?
  keywords: [fewer than 500, small breach, annual report, breach log, one patient, 60 days after year end, March 1]
  answer: >-
    A breach affecting fewer than 500 people must be reported to HHS within 60 days after the end of
    the calendar year in which you discovered it, even if it affects only one person. That works out
    to March 1, or February 29 in a leap year. Keep a log, and file through the HHS website. You may
    report sooner, and HHS asks for a separate report for each incident. Nothing is due for a year
    with no breaches. The later date applies only to HHS: patients must still be told without
    unreasonable delay and within 60 days of discovery. For electronic data, Florida gives 30 days
    to tell patients (as of December 2026).
  citations: ["164.408(c)", "164.408(a)", "164.404(b)"]

- id: breach-report-to-hhs-large
  question: When must we report a breach of 500 or more people to HHS?
  alsoAsked:
    - What is the deadline to notify the Secretary of a large breach?
    - Thousands of our patients were affected. When do we tell OCR?
    - What changes once a breach reaches 500 individuals?
    - Does exactly 500 count as a major breach?
    - Must a covered entity notify HHS at the same time as patients?
    - Can a big breach wait for the year-end report?
    - Do patients in different states add up toward the federal threshold?
    - About 800 patients were affected. When do we tell HHS?
    - Data on 2,500 patients was exposed. How soon must the federal government be told?
    - When is the OCR report due for a breach of 900 people?
    - Our whole database of 4,000 patients was exposed. When do the feds have to hear?
    - The count just climbed to 520 people. Can the HHS report still wait for year end?
    - Huge breach, how fast to OCR?
    - The hack reached every chart we have, roughly 6,000. Do we file with HHS before or after mailing letters?
    - We have 350 affected in Florida and 250 in Georgia. Is that a large breach for the HHS deadline?
    - The stolen server held 1,100 patients and the doctor wants to tell OCR in February. Can it wait?
    - "Over 500 patients: when do the feds hear?"
    - Exactly 500 people, which HHS deadline?
    - Entire practice hacked, HHS report due when?
    - "Big leak: tell Washington right away?"
  askedInSpanish:
    - ¿Cuándo hay que reportar a HHS una brecha de 500 personas o más?
    - Se filtraron los datos de miles de pacientes, ¿cuándo avisamos a la OCR?
    - ¿Una violación de datos grande puede esperar al informe de fin de año?
  followUps:
    - What if it's more than 500?
    - What if it was thousands of patients?
    - What if it's our whole database?
    - And if it tops 500?
  keywords: [500 or more, large breach, notify the Secretary, contemporaneous, OCR deadline, threshold, major breach]
  answer: >-
    A breach affecting 500 or more people must be reported to HHS at the same time that you notify
    the patients. That means without unreasonable delay and no later than 60 calendar days after
    discovery, unless law enforcement has asked for a delay. It cannot wait for the year-end report.
    Count everyone affected, wherever they live, and file through the breach portal on the HHS
    website. Media notice has a slightly different trigger: more than 500 residents of a single
    state or jurisdiction. For electronic data, Florida gives only 30 days to notify patients and,
    at 500 or more Floridians, its attorney general (as of December 2026). HHS lists breaches of
    this size publicly and routinely investigates them.
  citations: ["164.408(b)", "164.404(b)", "164.406(a)"]

- id: breach-how-to-file-with-hhs
  question: How do we file a breach report with HHS?
  alsoAsked:
    - Where is the OCR breach portal?
    - What information does the online breach form ask for?
    - How does a practice self-report to the government?
    - We do not know the exact number affected yet. Can we still submit?
    - Can we correct or update a report after filing it?
    - In what manner must a covered entity notify the Secretary?
    - Can we mail or phone in our breach report?
    - Which website do we use to submit a breach to OCR?
    - The doctor told me to report our breach to the government today. Where do I actually go?
    - I'm about to fill out the HHS breach form for the first time. What should I have handy?
    - We filed last week and then found thirty more affected patients. How do I change the report?
    - IT can only give a rough head count so far. What do I enter on the federal form?
    - I've been hunting for a fax number to send OCR our breach. How is it submitted?
    - Link for reporting our breach?
    - How do I turn ourselves in to HHS?
    - Is there an online form for breaches?
    - What does the breach portal ask?
    - Made a typo on our OCR breach report, fixable?
  askedInSpanish:
    - ¿Cómo se presenta el reporte de una brecha a HHS?
    - ¿Dónde está el portal de la OCR para reportar filtraciones?
    - ¿Qué datos pide el formulario de violación de datos?
  followUps:
    - How do we file it?
    - Where do we send the report?
    - What's the website?
    - Is there a form for that?
  keywords: [breach portal, online form, self-report, submit report, addendum, estimate, ocrportal.hhs.gov]
  answer: >-
    File a breach report online, through the HHS Office for Civil Rights breach portal at
    ocrportal.hhs.gov. The form asks for your contact details, any business associate involved, the
    dates of the breach and its discovery, how many people were affected, what happened, the kinds
    of information, the safeguards you had, when you sent notices and what you have done since. HHS
    guidance says to give an estimate if the number is uncertain and to update the report later with
    an addendum, so save your tracking number and a copy. For 500 or more people, file when you
    notify patients. For fewer, file within 60 days after the end of the year of discovery.
  citations: ["164.408(a)", "164.408(b)", "164.408(c)"]

- id: breach-media-notice
  question: When must we notify the media about a breach?
  alsoAsked:
    - Do we have to issue a press release?
    - Must a covered entity tell the news about a breach affecting more than 500 residents?
    - What counts as a prominent media outlet?
    - Do we need to buy a newspaper ad?
    - What if the TV station does not run our announcement?
    - Can we keep a breach out of the papers?
    - 700 of our Florida patients were affected. Do we have to tell the press?
    - A breach affected 750 patients. Must we issue a press release?
    - How large must a breach be before the local news has to be told?
    - About 3,000 of our Orlando patients were in the hack. Do we really have to call Channel 7?
    - The doctor dreads seeing our 900-patient breach in the Herald. Is telling the press mandatory?
    - We sent the paper our breach announcement and they never printed it. Are we covered?
    - We posted our big breach on the practice website. Does that count as telling the media?
    - Our lawyer says a leak this large means alerting TV and newspapers. By when?
    - Does a big breach have to go on TV?
    - At what head count do we alert the news?
    - Who gets our breach press release?
    - Must we pay for a breach ad?
    - "1,200 local patients hacked: press release?"
  askedInSpanish:
    - ¿Cuándo hay que avisar a los medios de una brecha?
    - ¿Tenemos que sacar un comunicado de prensa por la filtración?
    - Hay más de 500 afectados en Florida, ¿hay que notificar a la prensa?
  followUps:
    - And the media?
    - Do we have to tell the press?
    - What about the news?
    - Do we tell the media if it is 500 or more people?
    - Does it have to go on the news?
    - Do we call the TV stations?
  keywords: [media notice, press release, more than 500 residents, prominent media outlets, newspaper, television, state or jurisdiction]
  answer: >-
    You must notify the media only when a breach of unsecured information involves more than 500
    residents of one state or jurisdiction. The notice goes to prominent outlets serving that area.
    Count state by state: 300 patients in each of two states triggers none. Act without unreasonable
    delay and within 60 calendar days of discovery, and include the same information as in the
    patient letter. HHS guidance says that a press release sent to the outlets will do, that you
    need not pay for an advertisement or make sure the story runs, and that posting it only on your
    own website is not enough. Each patient must still be notified, within 30 days in Florida for
    electronic data (as of December 2026).
  citations: ["164.406(a)", "164.406(b)", "164.406(c)"]

- id: breach-media-not-needed
  question: Do we have to notify the media of a breach affecting 500 people or fewer?
  alsoAsked:
    - Only 150 patients were affected. Do we need a press release?
    - Does a small breach have to go on the news?
    - Must we tell the newspaper about a breach of 50 records?
    - We have 600 affected patients, 300 in each of two states. Is media notice needed?
    - Does exactly 500 trigger media notice?
    - Do we have to contact a newspaper or TV station about a breach of 150 patients?
    - Thirty patients' bills went astray and the doctor fears the evening news. Do we have to alert reporters?
    - One chart leaked. No press release, right?
    - Does Channel 7 need to hear about a 200-person breach?
    - The stolen folder had eighteen patients in it. Do I have to send anything to the local paper?
    - Our final count is 480 people, all in Florida. Can we skip the press?
    - The receptionist heard that every breach gets announced on TV, even our three-patient one. Is that true?
    - Tiny leak, keep it off the news?
    - "Ninety patients: call the radio station?"
    - No reporters for a dozen records, right?
    - Under 500, any press needed?
  askedInSpanish:
    - ¿Hay que avisar a la prensa si fueron menos de 500 pacientes?
    - Fueron 100 afectados, ¿tenemos que salir en las noticias?
    - ¿Una filtración pequeña se tiene que anunciar en los medios?
  followUps:
    - Do we tell the media if it's under 500?
    - Does the press need to know about a small one?
    - No news for a little one, right?
    - TV too, for just forty people?
  keywords: [small breach media, under 500, 500 or fewer, no press release, news]
  answer: >-
    No, media notice is required only when a breach involves more than 500 residents of one state or
    jurisdiction. With 500 or fewer in each state, you need no press release. You must still notify
    each patient without unreasonable delay and within 60 days of discovery. For electronic data,
    Florida gives 30 days to tell patients (as of December 2026). You must also report to HHS: with
    the patient letters if 500 or more people are affected in all, and otherwise within 60 days
    after the year ends. Separately, if you lack good contact details for 10 or more patients, you
    must post a notice on your website or in major media.
  citations: ["164.406(a)", "164.404(b)", "164.408(c)", "164.404(d)(2)(ii)"]

- id: breach-public-list
  question: Will our breach be made public, and will it lead to an investigation?
  alsoAsked:
    - What is the HIPAA wall of shame?
    - Does reporting a breach automatically mean a fine?
    - What happens after we submit a breach report?
    - How can I look up whether my provider has had a data breach?
    - Does OCR investigate every reported breach?
    - Are small breaches posted on the HHS website?
    - Is self-reporting going to get us audited?
    - The doctor is afraid our name will land on a government website if we report. Will it?
    - I just submitted our breach to HHS and now I can't sleep. What comes next?
    - We reported a leak involving eight patients. Can competitors look that up?
    - My boss says reporting a breach is asking for a fine. Is that so?
    - I heard the clinic across the street was hacked. Is there a list where I can check?
    - Will we end up on the wall of shame?
    - Can people google our breach report?
    - Do the feds come knocking after we report?
    - Does HHS name offices that get breached?
    - Is owning up to a breach an automatic penalty?
  askedInSpanish:
    - ¿Nuestra brecha se va a hacer pública?
    - ¿Qué es el muro de la vergüenza de HIPAA?
    - ¿Nos van a investigar si reportamos una filtración?
  followUps:
    - Will it be made public?
    - What happens after we report it?
    - Will our name get out?
    - Will they come after us once we report?
  keywords: [wall of shame, public breach list, after reporting, breach investigation, look up breaches, automatic fine]
  answer: >-
    A breach is made public by HHS if it affects 500 or more people, on a searchable list often
    called the wall of shame. It shows the organization's name and state, the number affected and
    the type of breach. The Office for Civil Rights routinely investigates breaches of that size.
    Smaller ones are not listed, and it may investigate them at its discretion. A breach does not
    automatically bring a fine. Penalties are for violating the rules, so investigators look at
    whether you had a risk analysis, reasonable safeguards and training, and whether you notified on
    time. Many cases close with corrective action or technical assistance. Failing to report is a
    violation in itself.
  citations: ["164.408(b)", "160.308", "160.402(a)"]

- id: breach-business-associate-duty
  question: What must a business associate do when it has a breach?
  alsoAsked:
    - How quickly must a vendor tell the covered entity about a breach?
    - We are a billing company and client data was exposed. Whom do we notify?
    - What information must a business associate's breach report contain?
    - Does a subcontractor report to us or to the practice?
    - Our BAA says five days but HIPAA says 60. Which applies?
    - As an IT provider, do we contact HHS or the patients ourselves?
    - Can we wait to tell our customer until we know who was affected?
    - How many days does a vendor get to inform us that our patients' data was exposed?
    - We are a billing or IT vendor and were hacked. Whom do we notify, and how soon?
    - We are the business associate and lost a client's patient data. What must we do?
    - Our biller knew about her hack for three months before mentioning it. How soon was she supposed to tell us?
    - How long can a vendor sit on a breach?
    - What details does a hacked vendor owe us?
  askedInSpanish:
    - ¿Cuánto tiempo tiene un proveedor para avisarnos de una brecha?
    - ¿Qué debe hacer un asociado de negocios si tiene una filtración?
    - Somos una compañía de facturación y se expusieron datos de un cliente, ¿a quién avisamos?
  followUps:
    - How soon do they have to tell us?
    - How long does the vendor have?
    - When do they have to let us know?
    - Do they have to tell us?
  keywords: [business associate breach, notify covered entity, vendor deadline, subcontractor breach, BAA reporting period, list of affected individuals]
  answer: >-
    A business associate must notify the practice of a breach without unreasonable delay and within
    60 calendar days of discovering it. Florida allows it only 10 days for electronic data (as of
    December 2026). A shorter time in the contract must be met too. As far as possible, it must
    identify each person affected and supply the details needed for the patient letters, then or
    promptly afterward. It should not hold the first notice until the list is complete. A
    subcontractor reports to the business associate that hired it. The practice remains responsible
    for notifying patients, HHS and the media, even if it delegates that work.
  citations: ["164.410(b)", "164.410(a)", "164.410(c)", "164.314(a)(2)(i)(C)"]

- id: breach-at-our-vendor
  question: Our vendor had a breach. Who has to notify the patients?
  alsoAsked:
    - Our EHR company was hacked. What are our obligations?
    - May a covered entity delegate breach notification to its business associate?
    - When does our 60-day clock start if the billing service was breached?
    - Who pays for the letters when the vendor is at fault?
    - The clearinghouse says it will handle the notices. Are we off the hook?
    - Do we have to report to HHS for a third party's incident?
    - We got a breach notice from our IT company. What do we do with it?
    - Our reminder company emailed that hackers got our patient list from them. Do we have to do anything?
    - The biller's laptop was stolen with our accounts on it. Who writes to the patients, her or us?
    - We were caught up in the Change Healthcare attack. Is notifying people our job?
    - The shredding truck lost one of our bins, and it's totally their fault. Must we still send letters?
    - Our software vendor offered to mail the breach notices for us. Can we let them?
    - Vendor got hacked. Our problem?
    - Their leak, our letters?
    - Answering service exposed our messages, now what?
    - Can we bill the vendor for breach postage?
    - Cloud backup company was breached. Who tells HHS?
  askedInSpanish:
    - Nuestro proveedor tuvo una brecha, ¿quién avisa a los pacientes?
    - Hackearon a la compañía de facturación, ¿qué nos toca hacer?
    - ¿Quién notifica si la filtración fue del asociado de negocios?
  followUps:
    - What if they get hacked?
    - Who tells the patients, us or them?
    - What if the breach is on their end?
    - Even though it was their fault?
    - Can they send the letters for us?
  keywords: [vendor breach, third-party breach, delegate notification, who notifies, agent, notification costs, EHR vendor hacked]
  answer: >-
    Your practice must notify the patients, HHS and, where required, the media when a business
    associate has a breach. The vendor must tell you without unreasonable delay, within 60 days at
    most. You then have at most 60 days, generally from when it tells you, but from its own
    discovery if it is your agent, meaning that you may direct how it works. For electronic data,
    Florida gives the vendor 10 days and you 30 days (as of December 2026). HHS guidance lets you
    delegate the notices to the vendor, but you remain responsible for them. Get the list of
    affected patients, agree in writing on who sends what, and keep copies. HIPAA does not say who
    pays, so check your contract.
  citations: ["164.404(a)(1)", "164.404(a)(2)", "164.410(a)", "164.408(a)"]

- id: breach-law-enforcement-delay
  question: When may we delay breach notices because of a police investigation?
  alsoAsked:
    - The FBI asked us to hold off on telling patients. May we?
    - How long does a law enforcement delay last?
    - Is a detective's verbal request enough to postpone notification?
    - Does filing a police report pause the 60 days?
    - Must a covered entity delay notice that would impede a criminal investigation?
    - The police asked us orally to hold the patient letters. For how long can we wait?
    - A detective phoned and said not to tip off patients until he makes an arrest. Can we hold the letters?
    - The sheriff has an open case on our break-in. Does that stop the breach clock?
  askedInSpanish:
    - ¿Podemos retrasar los avisos de la brecha por una investigación policial?
    - El FBI nos pidió esperar antes de avisar a los pacientes, ¿podemos?
    - ¿La denuncia a la policía detiene el plazo de la filtración?
  followUps:
    - What if the police ask us to wait?
  keywords: [law enforcement delay, police report, FBI request, oral request, 30 days, postpone notice, criminal investigation]
  answer: >-
    Breach notices must be delayed when, and only when, a law enforcement official tells you that
    they would impede a criminal investigation or damage national security. If the statement is in
    writing and gives a period, wait for that period. If it is oral, document it, including who made
    it, and wait no more than 30 days from the statement unless a written one arrives in that time.
    Simply filing a police report or having an open case does not pause anything, and the rule
    offers no other extension. Florida's 30-day deadline pauses only on a written request (as of
    December 2026), so ask for one. Have the notices ready for when the delay ends.
  citations: ["164.412", "164.412(a)", "164.412(b)"]

- id: breach-police-report
  question: Does HIPAA require us to report a breach to the police?
  alsoAsked:
    - Do we have to call the cops about stolen patient data?
    - Must we notify the FBI after being hacked?
    - Is a police report mandatory after a data breach?
    - A thief got a folder of patient forms and the doctor doesn't want cops involved. Does HIPAA make us call?
    - Do we have to tell the sheriff we were hacked?
    - "Cops: required or optional after a leak?"
    - Our insurer asked for a case number after the hack, but we never called anyone. Was that required by HIPAA?
    - We already told the deputies about the stolen charts. Does that take the place of notifying HHS?
    - Someone got into our email and the manager wants to phone the FBI. Is that mandatory?
    - A former assistant copied patient files and we'd rather not press charges. Must we report her to police?
    - Do hacks have to go to the FBI?
    - Must I call 911 over a breach?
    - Can we leave the police out of a data theft?
  askedInSpanish:
    - ¿Hay que llamar a la policía por una brecha de datos?
    - ¿Es obligatorio denunciar el robo de información de pacientes?
    - ¿Tenemos que avisar al FBI si nos hackean?
  followUps:
    - Do we have to call the police?
    - Is a police report required?
    - Do the cops have to be involved?
    - Should I call the sheriff?
  keywords: [police report, call the police, FBI, report the crime]
  answer: >-
    No, HIPAA does not require you to report a breach to the police or the FBI, though it is wise
    after a theft or cyberattack, and your insurer may ask for it. Describe the crime without
    handing over more patient information than needed. A police report does not replace the notices
    to patients and HHS, and does not pause their deadlines unless an official asks you to delay.
    Patients must be told without unreasonable delay, within 60 days of discovery at most. For
    electronic data, Florida gives 30 days to tell patients (as of December 2026). Florida does
    require you to consult law enforcement before relying on its exception for breaches unlikely to
    cause harm.
  citations: ["164.404(a)(1)", "164.412", "164.404(b)"]

- id: breach-documentation-and-proof
  question: What records must we keep about a breach or a suspected one?
  alsoAsked:
    - Who has the burden of proof that notifications were made?
    - We decided it was not reportable. Do we still write it up?
    - How long do we keep breach files?
    - What should our incident documentation include?
    - How does a covered entity demonstrate that a disclosure was not a breach?
    - What evidence will OCR want that we mailed the letters?
    - Do near misses need to be recorded?
    - Who has the burden of showing that notices went out, or that none were needed?
    - What evidence should we keep that we mailed the breach letters?
    - We looked into a mix-up and decided no letters were needed. Do I put anything on file?
    - The breach letters went out last week and I'm closing the folder. What should be in it?
    - I found incident reports from four years ago while cleaning out my desk. Can I toss them?
    - The doctor says false alarms don't need a write-up. Is he right?
    - If an investigator asks years from now, how do we show we told the patients?
    - What paper trail does a breach need?
    - Do I write up a close call?
    - When can old breach files be pitched?
    - Save copies of the breach letters?
    - What goes in the incident folder?
  askedInSpanish:
    - ¿Qué documentos hay que guardar sobre una brecha?
    - Decidimos que no era reportable, ¿igual hay que documentarlo?
    - ¿Cuántos años se guarda el archivo de una filtración?
  followUps:
    - Do we still have to document it?
    - What records do we keep?
    - How long do we keep the file?
    - Do I need to write it up?
    - What do I hang on to?
  keywords: [burden of proof, breach documentation, incident file, proof of mailing, not reportable, six years, written assessment]
  answer: >-
    Keep a file on every breach or suspected breach for six years, including those you decide not to
    report. The burden is on you to prove either that you gave every required notice or that the
    event was not a breach. The file should show what happened, when it was discovered, who was
    affected, your four-factor assessment or the exception you relied on, and any assurances from
    the recipient. If you notified, add the letter, mailing list and dates, the HHS confirmation and
    any media or website notice. Business associates carry the same burden of proof and should keep
    the same records.
  citations: ["164.414(b)", "164.530(j)(1)(iv)", "164.530(j)(2)"]

- id: breach-policy-and-training
  question: Do we need a breach notification policy before anything goes wrong?
  alsoAsked:
    - What are the administrative requirements of the Breach Notification Rule?
    - Must a covered entity train staff to recognize and report breaches?
    - What should our written breach procedure cover?
    - Can patients complain to us about how we handled a breach?
    - We have never had a breach. Do we still need a procedure for one?
    - What does 164.414(a) require?
    - Our binder says nothing about what to do if information leaks. Is a written breach procedure required?
    - Do receptionists need training on reporting breaches?
  askedInSpanish:
    - ¿Necesitamos una política escrita de notificación de brechas?
    - ¿Hay que entrenar al personal para reportar filtraciones?
    - Nunca hemos tenido una violación de datos, ¿igual hace falta un procedimiento?
  followUps:
    - Do we need a written policy for that?
  keywords: [breach policy, breach procedure, administrative requirements, staff reporting, breach training, waiver of notice]
  answer: >-
    Yes, a covered entity must have written breach notification policies and procedures, whether or
    not it has ever had a breach. You must train your workforce on them as their jobs require,
    sanction those who do not follow them, accept complaints about your compliance and keep the
    documentation for six years. You may not retaliate against anyone for exercising these rights,
    or make patients waive them as a condition of treatment. A practical policy says whom staff tell
    and how quickly, who performs the four-factor assessment, who sends the notices, and which
    federal and state deadlines apply: at most 60 days to tell patients under HIPAA, and 30 in
    Florida for electronic data (as of December 2026). Keep a blank assessment form, a draft letter
    and a breach log with it.
  citations: ["164.414(a)", "164.530(i)(1)", "164.530(b)(1)", "164.530(h)"]

- id: breach-credit-monitoring-and-mitigation
  question: Do we have to offer credit monitoring after a breach?
  alsoAsked:
    - Does HIPAA require identity theft protection for affected patients?
    - Do we owe patients compensation for exposing their data?
    - Is my doctor's office required to pay for credit protection?
    - How many months of identity monitoring are required?
    - Social Security numbers were involved. Does HIPAA make us pay for monitoring?
    - An angry patient demands a year of LifeLock because we exposed her information. Do we have to buy it?
    - The hack included Social Security and driver's license numbers. Are we expected to provide identity protection?
    - A man wants his bill wiped out because his chart leaked. Does HIPAA say we owe him?
    - A breach response firm is pushing a pricey monitoring package. Is it mandatory?
    - Only names and appointment dates got out. Must we still offer credit watching?
    - Do we have to spring for LifeLock?
    - "Free credit monitoring: required or just nice?"
    - Must we pay patients after a leak?
    - Do breach victims get ID theft coverage from us?
    - Are we on the hook for Experian memberships?
  askedInSpanish:
    - ¿Tenemos que ofrecer monitoreo de crédito después de una brecha?
    - ¿Hay que pagarles a los pacientes por la filtración de sus datos?
    - ¿Es obligatorio dar protección contra robo de identidad?
  followUps:
    - Do we have to pay for credit monitoring?
    - Do we owe them anything?
    - Do we have to buy them LifeLock?
    - Do we have to pay her something?
  keywords: [credit monitoring, identity theft protection, mitigation, compensation, Social Security numbers, remedy]
  answer: >-
    No, HIPAA does not specifically require credit monitoring or payments to patients after a
    breach. It requires you to lessen, as far as practicable, any harm you know of from an improper
    use or disclosure by you or your business associate. Your breach letter must also say what you
    are doing about it and how people can protect themselves. Depending on the facts, mitigation may
    mean retrieving the information, resetting portal passwords, correcting records or offering
    monitoring. Monitoring is customary when Social Security or financial account numbers were
    exposed, and some states require it in such cases. Check the law of each state where affected
    patients live, and ask whether your insurance covers the cost.
  citations: ["164.530(f)", "164.404(c)(1)(C)", "164.404(c)(1)(D)"]

- id: breach-state-deadlines
  question: How do state breach laws work with HIPAA's notices?
  alsoAsked:
    - Which deadline wins when state law is shorter than HIPAA?
    - Some affected patients live in other states. Whose breach law applies?
    - Does sending HIPAA letters satisfy our state's data breach statute?
    - Can an incident be reportable to the state but not under HIPAA?
    - Do state breach laws apply on top of HIPAA?
    - Some of the breached patients are snowbirds from New York. Which state's rules do we follow?
    - Half the people in our leak spend summers in Michigan and Ohio. Do those states' breach laws matter?
    - Some hacked patients live over the Georgia line. Whose notice rules apply?
  askedInSpanish:
    - ¿Aplican las leyes estatales de brechas además de HIPAA?
    - Algunos afectados por la filtración viven en otro estado, ¿qué ley seguimos?
    - ¿Qué plazo manda, el estatal o el federal?
  followUps:
    - What about state law?
    - What if some patients live in another state?
  keywords: [state breach law, Florida, 30 days, "501.171", shorter deadline, multi-state]
  answer: >-
    State breach laws apply alongside HIPAA, and where both cover an incident you should work to the
    earlier deadline. Florida, for example, gives 30 days to notify affected individuals (Fla. Stat.
    501.171, as of December 2026), against HIPAA's outer limit of 60. Florida also requires notice
    to its attorney general's office when 500 or more Floridians are affected. States differ on what
    information is covered, what the letter must say and whether a HIPAA notice counts as
    compliance, so an incident can be reportable under one law and not the other. The law that
    matters is generally that of the state where each patient lives. One letter can often satisfy
    both. Ask a lawyer early.
  citations: ["164.404(b)", "160.203"]

- id: breach-missed-deadline
  question: What happens if we notify late or never report a breach?
  alsoAsked:
    - We missed the 60-day deadline. What should we do?
    - We forgot to file last year's small breaches with HHS. Is it too late?
    - What is the penalty for failing to send breach notices?
    - My boss wants to keep a breach quiet. Can we?
    - Is late notification a separate violation for a covered entity?
    - Could we just fix the problem and not tell anyone?
    - My clinic never told me my records were exposed. Is that legal?
    - I found last spring's breach letters in a drawer, never mailed. What do we do now?
    - The doctor told me to forget about the leak because nobody will find out. What's the risk?
    - The previous manager logged breaches but never sent any to HHS. Should I file them now?
    - It's day 75 and patients still haven't been told. How much trouble are we in?
    - The owner wants me to put a later discovery date on our overdue report. Can we?
    - We blew the breach deadline, help.
    - Can we sweep a breach under the rug?
    - Missed the March 1 filing, now what?
    - What if we just keep the leak hush-hush?
    - Better late than never on breach letters?
  askedInSpanish:
    - ¿Qué pasa si notificamos tarde una brecha?
    - Se nos pasó el plazo para reportar la filtración, ¿qué hacemos?
    - Mi jefe no quiere reportar la violación de datos, ¿se puede?
  followUps:
    - What if we miss the deadline?
    - What if we don't report it?
    - What if we're already late?
    - What if we just keep quiet?
    - We blew past that date, now what?
  keywords: [late notification, missed deadline, failure to report, cover-up, unreported breach, overdue report, conceal]
  answer: >-
    Notifying late, or not at all, is a HIPAA violation of its own, and each day it continues can
    count as another. Knowingly keeping a reportable breach quiet can be willful neglect, which
    carries the highest penalties: at least $73,011 per violation if uncorrected, as adjusted from
    January 28, 2026. The duty does not lapse when HIPAA's 60 days for telling patients pass. Send
    the patient letters and file the HHS report now, using the true dates, then record why you were
    late and fix the process. Prompt correction can lower a penalty, and may rule one out if the
    lapse was not willful neglect. Florida can add up to $500,000 per breach for missing its 30 days
    (as of December 2026), so get legal advice. Anyone may report a concealed breach to HHS.
  citations: ["164.404(b)", "164.408(a)", "160.401", "160.406"]

- id: breach-patient-received-letter
  question: I got a letter saying my health information was breached. What should I do?
  alsoAsked:
    - My medical records were hacked. How do I protect myself?
    - What are my rights after a data breach at my doctor's office?
    - Should I freeze my credit after a hospital breach?
    - How can I find out exactly what of mine was exposed?
    - I am worried about medical identity theft. What do I watch for?
    - Is this breach notice real or a scam?
    - Why did a company I never heard of write to me about my patient data?
    - My own dermatologist wrote that hackers got my file and Social Security number. What should I do?
    - Got a data breach letter from my dentist. Should I worry?
  askedInSpanish:
    - Me llegó una carta diciendo que se filtró mi información médica, ¿qué hago?
    - Hackearon mis récords médicos, ¿cómo me protejo?
    - ¿Debo congelar mi crédito después de la brecha en mi clínica?
  followUps:
    - How do I protect myself?
  keywords: [received breach letter, my data exposed, credit freeze, fraud alert, medical identity theft, protect myself, explanation of benefits]
  answer: >-
    If you get a breach letter, first read what kinds of information were involved, then protect
    those accounts. The letter must tell you what happened, what you can do and how to ask
    questions. It may come from a vendor that works for your provider, so if you doubt it, call the
    provider at a number you already know. If your Social Security or financial numbers were
    exposed, consider a free credit freeze and accept any free monitoring. Change affected
    passwords. Watch bills and insurance statements for care you never received, and request a copy
    of your records if something looks wrong. You can report identity theft at IdentityTheft.gov and
    complain to the HHS Office for Civil Rights, generally within 180 days.
  citations: ["164.404(c)(1)", "164.524(a)(1)", "160.306(a)"]
