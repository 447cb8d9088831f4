- id: privacy-official
  question: Do we need a privacy officer?
  alsoAsked:
    - Who can be our HIPAA privacy official?
    - Can the office manager serve as privacy officer?
    - What does a privacy officer do?
    - Must a covered entity designate a contact person for complaints?
    - Does the privacy officer need special credentials?
    - I'm a solo provider. Can I appoint myself?
    - Can we outsource the privacy officer role?
    - Does the appointment have to be in writing?
    - Does somebody in the office have to be in charge of HIPAA?
    - Does a small office have to name someone to be in charge of HIPAA?
    - The doctor just told me I'm the HIPAA person now. Is that a real requirement?
    - It's only the dentist and two of us. Do we still have to name a privacy officer?
    - Our privacy officer retired and nobody took over. Is that a problem?
    - A form asks for our privacy contact, and we've never picked one. Who can it be?
    - Can the receptionist be privacy officer?
    - Does the privacy officer need a certificate?
    - Can the owner name himself HIPAA lead?
    - Can we farm out the privacy officer job?
    - Who's supposed to run HIPAA here?
  askedInSpanish:
    - ¿Necesitamos un oficial de privacidad?
    - ¿Puede la gerente de la oficina ser la encargada de HIPAA?
    - ¿Qué hace el responsable de privacidad en un consultorio?
  followUps:
    - Who can it be?
    - Can the office manager do it?
    - Do they need a certificate?
    - Can I be it?
    - Can that be me?
    - Does somebody have to be in charge of it?
  keywords: [privacy officer, privacy official, contact person, designation, compliance officer, appointment, job duties]
  answer: >-
    Every covered practice, however small, must name a privacy officer (the rule says privacy
    official) to develop and carry out its privacy policies. It must also name a contact person or
    office to receive complaints and answer questions about the privacy notice. One person can fill
    both roles and be the security official too. HIPAA requires no credential or full-time position,
    so the owner or office manager often does it. The rule does not bar outside help, but the
    practice stays responsible. Record the designations in writing or electronically, keep that
    record for six years, put the contact's name or title and phone number in your notice, and name
    a replacement promptly when the person leaves.
  citations: ["164.530(a)(1)", "164.530(a)(2)"]

- id: privacy-training-who-and-what
  question: Who needs HIPAA privacy training, and what must it cover?
  alsoAsked:
    - Do the doctors have to be trained too?
    - Must volunteers and part-timers take privacy training?
    - Is a generic online course enough?
    - What topics belong in staff HIPAA education?
    - How many hours of training are required?
    - Does the receptionist need the same training as a nurse?
    - What is the Privacy Rule's workforce training standard?
    - Can we do the training ourselves at a staff meeting?
    - Is HIPAA training mandatory for our staff?
    - Do part-time staff have to take the training?
    - The doctor says he's too busy for the HIPAA class. Does he have to take it?
    - A teenager files for us on Saturdays. Does she need HIPAA training?
    - I'd like to teach HIPAA myself at a staff meeting instead of buying a course. Does that count?
    - We all watched a free YouTube video on HIPAA. Is that enough?
    - Do volunteers need the HIPAA class?
    - What should our HIPAA lunch-and-learn cover?
    - Is there a required quiz?
    - Does the sterilization tech need privacy training?
    - Who has to sit through HIPAA training?
  askedInSpanish:
    - ¿Quiénes tienen que tomar la capacitación de HIPAA?
    - ¿Los doctores y voluntarios también necesitan el entrenamiento de privacidad?
    - ¿Qué temas debe cubrir el curso de HIPAA para el personal?
    - ¿Cuántas horas de adiestramiento exige HIPAA?
  followUps:
    - Who has to take it?
    - Even the doctors?
    - What does it have to cover?
    - Part-timers too?
  keywords: [privacy training, staff education, workforce training, training topics, online course, role-based, training hours]
  answer: >-
    Everyone in your workforce must have HIPAA privacy training, including doctors, part-timers,
    students and volunteers. It must cover your privacy and breach policies, to the extent that
    their jobs require. HIPAA prescribes no course, length or test, so an in-house session can
    qualify. A generic course alone may fall short, because the duty is to teach your own
    procedures. Useful topics are who may be told what, handling record requests, everyday
    safeguards, and how to report a mistake. Tailor the depth to each role, and document that the
    training took place, keeping the record for six years. The Security Rule separately requires
    security awareness training, which you can cover in the same session.
  citations: ["164.530(b)(1)", "164.530(b)(2)(ii)", "160.103"]

- id: privacy-training-timing
  question: How often is HIPAA privacy training required?
  alsoAsked:
    - Is annual HIPAA training mandatory?
    - Do we have to retrain after changing a policy?
    - Does a HIPAA training certificate expire?
    - When are refresher sessions due?
    - Do we all have to redo the HIPAA course every year?
    - How often must staff be trained?
    - How frequently do employees need HIPAA refresher training?
    - We last did the HIPAA video two years ago. Are we overdue?
    - A vendor keeps emailing that our staff's annual HIPAA course has expired. Is yearly really the law?
    - The doctor doesn't want to close for another HIPAA lunch-and-learn this year. Can we skip it?
    - We rewrote our privacy procedures in the spring. Does everybody need retraining now?
    - HIPAA class every year?
    - Does staff training expire?
    - When's the refresher due?
    - Is one HIPAA course good forever?
    - How often do we redo the HIPAA video?
  askedInSpanish:
    - ¿Cada cuánto hay que hacer el entrenamiento de HIPAA?
    - ¿La capacitación de HIPAA es obligatoria todos los años?
    - ¿Se vence el certificado del curso de HIPAA?
  followUps:
    - How often does it have to be redone?
    - Is it every year?
    - Does it expire?
    - How often?
    - Every single year?
    - How often do we redo it?
  keywords: [annual training, refresher, retraining, training frequency]
  answer: >-
    HIPAA sets no yearly requirement for privacy training. You must train each person within a
    reasonable time after they join your workforce, and again within a reasonable time after a
    material policy change that affects their job. It gives no number of days. Even so, training
    before granting access to records and refreshing every year is common and sensible, and state
    law or a contract may set firm deadlines. Training from a previous employer does not cover your
    policies. You must document the training, for example with the date, topics and attendees, and
    keep that record for six years. The Security Rule also expects an ongoing awareness program.
  citations: ["164.530(b)(2)(i)", "164.530(b)(2)(ii)", "164.530(j)(2)"]

- id: privacy-training-new-hires
  question: How soon must a new hire have HIPAA training?
  alsoAsked:
    - Can an employee start work before finishing privacy training?
    - She was trained at her last job. Does that count?
    - We have a new receptionist starting Monday. When does she need the HIPAA course?
    - Is there a 30-day deadline to train new staff?
    - Do new employees have to be trained before they start working with patients?
    - Our new receptionist starts Monday. Can she answer phones before her HIPAA training?
    - The assistant we just hired has a HIPAA certificate from her last office. Can we skip ours?
    - A girl has worked here six weeks and still hasn't had the privacy class. Are we late?
    - An agency temp starts tomorrow. How soon does she need our HIPAA rundown?
    - HIPAA training on day one?
    - Deadline to train the new guy?
    - Can onboarding HIPAA wait a month?
    - Train first or start first?
    - Does a new hygienist's old HIPAA course count?
  askedInSpanish:
    - ¿En cuánto tiempo hay que capacitar en HIPAA a un empleado nuevo?
    - ¿Puede empezar a trabajar antes de tomar el entrenamiento de HIPAA?
    - La asistente nueva trae un certificado de HIPAA de otro trabajo, ¿le sirve?
  followUps:
    - What about new hires?
    - How soon after they start?
    - What about someone who just started?
    - Before her first day?
  keywords: [new hire training, onboarding, first day, previous employer, reasonable time]
  answer: >-
    You must train a new hire within a reasonable time after they join, and HIPAA gives no number of
    days. It does not forbid starting work first, but the safe practice is to train people before
    they handle patient information on their own. If your policy, state law or a contract sets a
    deadline, meet it. A certificate from a previous job is not enough, because the training must
    cover your own privacy and breach policies. The same goes for temps, students and volunteers.
    Include them in your security awareness program too. Document the training and keep the record
    for six years.
  citations: ["164.530(b)(2)(i)(B)", "164.530(b)(1)", "164.308(a)(5)(i)", "164.530(j)(2)"]

- id: privacy-training-records
  question: What proof of HIPAA training do we need to keep, and for how long?
  alsoAsked:
    - Is a sign-in sheet enough to show that staff were trained?
    - How do we document that the team finished security training?
    - Do employees need a HIPAA training certificate?
    - When can we toss the training records of someone who quit?
    - We did HIPAA training over pizza but nobody signed anything. What proof do we need?
    - Is a roster enough proof of training?
  askedInSpanish:
    - ¿Qué constancia de la capacitación de HIPAA hay que guardar?
    - ¿Cuántos años se conservan los certificados de entrenamiento del personal?
    - ¿Cómo demostramos que los empleados tomaron el curso de HIPAA?
  followUps:
    - Do we need proof that they took it?
    - How long do we keep the certificates?
    - How do we document it?
    - How long do we keep the records?
  keywords: [training log, training records, certificate, attendance, proof of training]
  answer: >-
    Keep a written or electronic record of HIPAA training for six years, the same period as for your
    policies. The Privacy Rule requires you to document that training was given, but prescribes no
    form and no certificate. A log or attendance sheet with each person's name, the date and the
    topics will do, and it helps to save the materials. Record security awareness training the same
    way. The six years run from when the record was made or was last in effect, whichever is later,
    so keep it after the employee leaves. If a past session went unrecorded, never backdate a
    record: train again and document that.
  citations: ["164.530(b)(2)(ii)", "164.530(j)(2)", "164.316(b)(2)(i)"]

- id: reasonable-privacy-safeguards
  question: What everyday safeguards does the Privacy Rule require?
  alsoAsked:
    - What are reasonable safeguards?
    - Do we have to soundproof our exam rooms?
    - Does HIPAA require private rooms or remodeling?
    - Is an open treatment bay allowed in a dental office?
    - Do we need a glass window at reception?
    - Must a covered entity eliminate every risk to privacy?
    - What simple steps protect patient privacy around the office?
    - Are curtains between beds enough?
    - The doctor asked me to walk the office looking for privacy problems. What should I look for?
    - Easy privacy fixes for a small office?
  askedInSpanish:
    - ¿Qué medidas de privacidad exige HIPAA en el día a día de la oficina?
    - ¿Qué son las salvaguardas razonables?
    - ¿Hace falta una ventanilla de cristal en la recepción?
  keywords: [reasonable safeguards, soundproofing, private rooms, open bay, office layout, remodeling, curtains, reception window]
  answer: >-
    The Privacy Rule requires reasonable safeguards, not particular equipment or remodeling. Your
    administrative, technical and physical measures must reasonably protect patient information from
    improper use or disclosure and limit incidental disclosures, meaning what is seen or overheard
    in passing. The rule lists no particular measures and does not demand perfection. HHS guidance
    says it does not require private rooms, soundproofing or rebuilding, so open bays and curtained
    areas are acceptable. Practical steps include lowering voices, angling screens away from
    visitors, keeping papers off counters, securing records after hours, escorting visitors and
    shredding waste. Walk through your office as a patient would, fix what you can see or hear, and
    write the measures into your policies.
  citations: ["164.530(c)(1)", "164.530(c)(2)"]

- id: safeguarding-paper-records
  question: How must we store and protect paper charts?
  alsoAsked:
    - Does HIPAA require locked file cabinets?
    - Is there a double lock rule?
    - Can charts sit on open shelves behind the front desk?
    - May we leave a chart in the holder outside the exam room?
    - Is it okay to leave files on a desk overnight?
    - Can we keep old records in the basement?
    - I could see other people's paperwork on the counter. Is that allowed?
    - What about printouts left on the copier?
    - Our charts sit on open shelves behind reception. Do we need locking cabinets?
    - Someone told me paper files must be behind two locks. Is that true?
    - The night janitor is alone in the room with our folders. Should they be locked up?
    - We keep old charts in banker's boxes in the basement. Is that good enough?
    - Must the file cabinet lock?
    - Can charts stay on my desk overnight?
    - Folders stacked on the counter okay?
    - Is a self-storage unit safe enough for files?
    - Should the chart room be locked at night?
  askedInSpanish:
    - ¿Los expedientes de papel tienen que estar bajo llave?
    - ¿Cómo debemos guardar las historias clínicas impresas?
    - ¿Se pueden dejar los récords en estantes abiertos detrás de la recepción?
  followUps:
    - Do they have to be locked up?
    - What about paper charts?
    - Are open shelves okay?
  keywords: [paper charts, locked cabinet, file room, open shelving, chart holder, clean desk, double lock, printouts]
  answer: >-
    You must keep paper charts reasonably protected from people who should not see them, but HIPAA
    does not specifically require locked cabinets or two locks. The test is reasonable safeguards.
    Open shelves can be acceptable in a staff-only area that is supervised by day and locked after
    hours. Where patients, cleaners or others can get in unwatched, lock the records up. HHS
    guidance allows charts in holders outside exam rooms with precautions such as facing the name
    toward the wall. Clear counters and printers promptly, track who has keys, and note when a chart
    leaves the file room. Archives in a basement or storage unit need the same care. Lost or stolen
    paper can be a reportable breach.
  citations: ["164.530(c)(2)(i)", "164.530(c)(2)(ii)", "164.530(c)(1)"]

- id: safeguarding-conversations
  question: How should staff protect privacy when talking about patients?
  alsoAsked:
    - Can we discuss a case in the hallway or break room?
    - What precautions apply to phone calls at the front desk?
    - Is it all right to use speakerphone with a patient?
    - What safeguards are expected for oral communications?
    - How do we keep check-in conversations private?
    - Where should coworkers avoid talking about patients?
    - How careful must a receptionist be about saying a diagnosis aloud?
    - Our receptionist has a booming voice and loves speakerphone. What should I coach her on?
    - Shop talk about patients in the elevator?
  askedInSpanish:
    - ¿Cómo cuidamos la privacidad al hablar de pacientes en la oficina?
    - ¿Podemos comentar un caso en el pasillo?
    - ¿Está bien usar el altavoz con un paciente en la recepción?
  keywords: [conversations, lower your voice, hallway, elevator, speakerphone, front desk talk, break room, gossip]
  answer: >-
    Staff may talk about patients as their work requires, so long as they take reasonable care over
    who can hear. Speak quietly, step away from waiting areas for sensitive matters, avoid
    speakerphone near others, and keep cases out of elevators and restaurants. At the desk, let
    patients write down or point to details. Being overheard despite such care is an incidental
    disclosure and not a violation. Needlessly announcing a diagnosis can be one. Chatting about a
    patient with no work reason, whether to a coworker or at home, is not permitted, and leaving out
    the name does not help if the person can still be recognized.
  citations: ["164.530(c)(2)(ii)", "164.530(c)(2)(i)", "164.502(a)(1)(iii)"]

- id: safeguarding-fax-and-mail
  question: What precautions should we take when faxing or mailing patient information?
  alsoAsked:
    - Is a fax cover sheet required?
    - Do records have to go by certified mail?
    - Can we use window envelopes for statements?
    - Where should the fax machine be located?
    - Is regular first-class mail HIPAA compliant?
    - How do we avoid sending paperwork to the wrong number or address?
    - Does HIPAA mandate a confidentiality disclaimer on faxes?
    - Can our practice name appear on the envelope?
    - We ran out of fax cover sheets. Are they required?
    - Window envelopes okay?
  askedInSpanish:
    - ¿Qué precauciones hay que tomar al enviar récords por fax o por correo postal?
    - ¿Es obligatoria la hoja de portada en el fax?
    - ¿Los expedientes tienen que ir por correo certificado?
  followUps:
    - Do we need a cover sheet?
    - Does it have to be certified mail?
  keywords: [fax cover sheet, confirm fax number, certified mail, window envelope, return address, mailing safeguards, disclaimer]
  answer: >-
    You may fax or mail patient information for any permitted purpose if you use reasonable
    safeguards. HIPAA does not specifically require cover sheets, disclaimers or certified mail. For
    faxes, confirm unfamiliar numbers, store and recheck frequent ones, use a cover sheet with no
    clinical details, and keep the machine out of public reach. For mail, check the address, make
    sure every page belongs to that patient, and let nothing medical show through a window. A return
    address is generally fine, but honor a patient's request for a plain envelope or another
    address. If something goes astray, try to recover it and assess it as a possible breach.
  citations: ["164.530(c)(2)(i)", "164.530(c)(1)", "164.522(b)(1)(i)"]

- id: taking-paper-records-off-site
  question: Can staff take paper records out of the office?
  alsoAsked:
    - May a doctor bring charts home to finish notes?
    - How should we carry records between our two locations?
    - What safeguards do home visit nurses need for paperwork?
    - Can a remote biller print patient documents at home?
    - We're moving offices. How do we transport the files?
    - Does HIPAA prohibit removing PHI from the premises?
    - Can I keep tomorrow's printed schedule in my bag?
    - What is the rule on leaving patient files in a car?
    - The doctor lugs a stack of charts home to finish notes at night. Is that allowed?
    - I drive folders between our two locations and sometimes stop for groceries. Can they stay in the trunk?
    - We're seeing patients at a nursing home Friday. Can we bring their paper files?
    - Our biller wants to take a box of EOBs home for the weekend. Okay?
    - Can charts ride in my car?
    - Okay to bring the day sheet home?
    - Do folders need a lockbox to travel?
    - Paper files on a house call?
    - Can I work on paper charts at my kitchen table?
  askedInSpanish:
    - ¿Puede el doctor llevarse los expedientes a la casa?
    - ¿Qué cuidados hay que tener al llevar récords de pacientes en el carro?
    - ¿Cómo trasladamos las historias clínicas de papel entre dos oficinas?
  followUps:
    - Can they take paper charts home?
    - Can I take them home?
    - What if they're locked in the trunk?
  keywords: [take charts home, transport records, files in car, home visits, office move, printing at home, sign-out log]
  answer: >-
    Staff may take paper records out of the office for work, but only with safeguards, because your
    duty to protect the records travels with them. Set a written policy on who may do it and why.
    Take only what is needed, sign it out, carry it in a closed or locked container, and do not
    leave it in an unattended car. At home, keep it away from family and visitors, and bring
    printouts back for shredding. For an office move, number the boxes and check them on arrival.
    Staff should report missing papers at once, because a loss must be assessed as a possible
    breach.
  citations: ["164.530(c)(2)(i)", "164.530(i)(1)", "164.502(b)"]

- id: disposing-of-paper-records
  question: How should we dispose of paper records and other items with patient information?
  alsoAsked:
    - Can we throw patient paperwork in the trash or recycling?
    - Does HIPAA require shredding?
    - Is a cross-cut shredder mandatory?
    - What do we do with labeled pill bottles and specimen containers?
    - How do we destroy old charts and X-ray films?
    - I found medical files in a dumpster. Is that a violation?
    - What are acceptable methods of discarding PHI?
    - Should we keep a log of the records we purge?
    - Can old charts go in the dumpster or the recycling bin?
    - We end every day with a pile of routing slips and day sheets. Can we just toss them?
    - I found sticky notes with patient names in the regular wastebasket. Is that a problem?
    - We're cleaning out forty boxes of ancient charts. Can the doctor burn them?
    - Empty pill bottles and specimen cups have name labels on them. Can they go in the garbage?
    - Can I chuck old EOBs?
    - Is a cheap strip shredder good enough?
    - Blue bin okay for superbills?
    - How do we get rid of old X-ray films?
    - Can I rip it in half and pitch it?
  askedInSpanish:
    - ¿Podemos botar papeles de pacientes en la basura?
    - ¿Cómo se destruyen los expedientes viejos?
    - ¿HIPAA exige triturar las historias clínicas?
    - ¿Qué hacemos para desechar frascos con el nombre del paciente?
  followUps:
    - How do we get rid of them afterward?
    - Do we have to shred them?
    - Can we just throw them out?
    - Can we just toss it?
    - Does it have to be shredded?
  keywords: [disposal, shredding, trash, dumpster, recycling bin, destroy charts, pill bottles, destruction log]
  answer: >-
    Shred or otherwise destroy paper with patient information so that it cannot be read or pieced
    together, and never put it readable in trash or recycling that the public can reach. HIPAA names
    no single method or shredder type. HHS guidance suggests shredding, burning, pulping or
    pulverizing paper. The same care applies to labels, pill bottles, films, schedules and sticky
    notes. Hold waste in a secure bin until it is destroyed, train staff on the routine, and sign a
    business associate agreement with any disposal company. Before purging charts, check your
    state's retention period and any legal hold. A destruction log is good practice.
  citations: ["164.530(c)(2)(i)", "164.530(c)(1)", "164.502(e)(1)(i)"]

- id: medical-record-retention
  question: How long does HIPAA require us to keep medical records?
  alsoAsked:
    - When can we get rid of old patient charts?
    - Is the retention period for patient files six years or seven?
    - How long must a dentist keep X-rays and treatment records?
    - Does the Privacy Rule set a medical record retention period?
    - How long do we hold on to a child's chart?
    - Will my doctor still have my records from ten years ago?
    - Must we keep a deceased patient's file for 50 years?
    - When may inactive patients be purged?
    - How many years must we store the charts of patients we no longer see?
    - Our back room is stuffed with charts of people we haven't seen in a decade. How long must we keep them?
    - Somebody told me HIPAA says seven years for patient charts. Is that true?
    - A patient died a few years ago and we still have his folder. When can it go?
    - We saw a child once, years back. How long do we hang on to her chart?
    - When can we toss old charts?
    - Do we keep X-rays forever?
    - How many years for dental records?
    - Is it six years for patient files?
    - Shelf life of an inactive chart?
  askedInSpanish:
    - ¿Cuántos años hay que guardar los expedientes médicos?
    - ¿Cuándo podemos deshacernos de los récords de pacientes inactivos?
    - ¿Por cuánto tiempo se conserva la historia clínica según HIPAA?
  followUps:
    - What about patient charts?
    - Is it the same for medical records?
    - How long do we hang on to charts?
    - Longer for kids?
  keywords: [medical record retention, how long to keep charts, seven years, inactive patients, purge, state retention law, minors' records]
  answer: >-
    HIPAA sets no retention period for medical records: state law does. HIPAA's six-year rule covers
    compliance paperwork, such as policies, authorizations and training logs, and its 50-year rule
    concerns how long a deceased person's information stays protected, not how long you keep it.
    Florida's boards require at least five years from the last contact for medical doctors, and four
    for dentists. Other states differ, often with longer periods for children, and Medicare,
    Medicaid and insurer contracts can require more. Follow the longest period that applies. For as
    long as you keep a record, HIPAA requires you to safeguard it and give the patient access. When
    the time is up, destroy it securely.
  citations: ["164.530(j)(2)", "164.530(c)(1)", "164.524(a)(1)"]

- id: medical-record-retention-florida
  question: How long must a Florida practice keep patient records?
  alsoAsked:
    - What is Florida's retention period for medical charts?
    - How many years does a Florida dentist keep records?
    - We're in Miami. When can we purge old patient files?
    - We're a dental office in Tampa with a closet of old charts. How long must they stay?
    - Chart retention for an Orlando doctor?
  askedInSpanish:
    - ¿Cuántos años hay que guardar los récords médicos en Florida?
    - ¿Cuánto tiempo debe conservar el expediente un dentista en la Florida?
    - Estamos en Miami, ¿cuándo podemos destruir las historias clínicas viejas?
  followUps:
    - How long do we keep charts in Florida?
    - What about in Florida?
  keywords: [Florida record retention, five years, four years, Board of Medicine, Board of Dentistry]
  answer: >-
    In Florida, a medical doctor must keep patient records for at least five years from the last
    patient contact, and a dentist for at least four years from the last examination or treatment.
    Those are licensing board rules (Florida Administrative Code 64B8-10.002 and 64B5-17.002), so
    confirm the current text with your board. Other professions have their own. They are minimums:
    Medicare, Medicaid, insurer contracts, a legal hold or your malpractice carrier may call for
    longer, especially for children. HIPAA sets no period for charts. It requires you to safeguard
    them and give patients access for as long as you keep them, and to keep HIPAA paperwork, such as
    policies and authorizations, for six years.
  citations: ["164.530(j)(2)", "164.530(c)(1)", "164.524(a)(1)"]

- id: closing-a-practice
  question: What happens to patient records when a practice closes?
  alsoAsked:
    - I'm retiring. What do I do with my charts?
    - My doctor's office shut down. How do I get my file?
    - Do HIPAA duties end when we go out of business?
    - Can we appoint a custodian for our records?
    - Must we notify patients that we are closing?
    - The physician died. Who looks after the records?
    - Can we leave old files behind when the lease ends?
    - How should we wind down a clinic's record system?
    - The doctor is retiring and nobody is buying the practice. What do we do with the charts?
    - Our dentist died suddenly and the office is shutting down. Where do the records go?
    - We're going out of business and want to cancel the software. What about the patient data?
    - The lease ends next month and we're closing for good. Can the files stay for the landlord?
    - Shutting our doors. What about the files?
    - Who keeps charts after we close?
    - Do we need a records custodian?
    - How do patients get copies once we're gone?
    - Can we shred everything when we fold?
  askedInSpanish:
    - ¿Qué pasa con los expedientes cuando cierra un consultorio?
    - El doctor se retira, ¿qué hacemos con los récords?
    - Mi clínica cerró, ¿cómo consigo mi historia clínica?
  followUps:
    - What if we close the office?
    - What if we close for good?
    - Who holds them after we shut down?
  keywords: [practice closure, retirement, records custodian, out of business, abandoned records, wind down, doctor retired]
  answer: >-
    When a practice closes, its patient records must stay protected and may not be abandoned.
    Arrange secure storage for the period state law requires, and a way for patients to get copies.
    A storage company or custodian holding them for you should sign a business associate agreement.
    Export electronic charts before ending software contracts, securely destroy what need not be
    kept, and retain HIPAA paperwork for its six years. HIPAA does not itself require a closing
    announcement, but many states and licensing boards do. Patients looking for records from a
    closed office can try the successor practice, the hospital it worked with or the state licensing
    board.
  citations: ["164.530(c)(1)", "164.502(e)(1)(i)", "164.524(a)(1)", "164.530(j)(2)"]

- id: internal-complaint-process
  question: How must we handle a privacy complaint from a patient?
  alsoAsked:
    - Do we need a formal complaint procedure?
    - A patient says we violated her privacy. What do we do?
    - Is a complaint log required?
    - How do I complain directly to my doctor's office about privacy?
    - Is there a deadline for answering a privacy grievance?
    - Do verbal complaints have to be documented?
    - Must a covered entity tell HHS about the complaints it receives?
    - Can we make patients come to us before going to the government?
    - A patient complained to the front desk that her privacy was violated. What are we required to do?
    - A woman chewed me out because she thinks we blabbed her business. Do I have to write that up?
    - We got an angry letter saying our staff violated a patient's privacy. What are the steps?
    - A man griped about privacy at checkout but didn't want to fill out anything. Does it count as a complaint?
    - A patient emailed the manager a HIPAA grievance. Do we have to pass it to the government?
    - Do we need a privacy complaint log?
    - Patient says we broke HIPAA. Now what?
    - How fast must we answer a privacy gripe?
    - Who here takes HIPAA complaints?
    - Must we write back to someone who complained?
  askedInSpanish:
    - Un paciente se quejó de que violamos su privacidad, ¿qué hacemos?
    - ¿Hay que llevar un registro de quejas de HIPAA?
    - ¿Cuánto tiempo tenemos para contestar un reclamo de privacidad?
  followUps:
    - Do we have to write it down?
    - How long do we have to answer them?
    - What if the patient complains to us?
    - What if she complains to us?
    - Do we have to write up the complaint?
  keywords: [complaint process, complaint log, grievance, internal complaint, disposition, patient complained]
  answer: >-
    You must accept a patient's privacy complaint, document it and its outcome, and keep that record
    for six years. That includes spoken complaints. You must also name a contact to receive
    complaints about your privacy and breach practices, and explain the process in your privacy
    notice. HIPAA sets no deadline or format for a reply, and you do not forward complaints to HHS.
    Still, look into each promptly: it may reveal a breach, and that notification clock may already
    be running (60 days at most, or 30 in Florida for electronic data, as of December 2026). Fix
    what went wrong and tell the person the result. You may not retaliate or require anyone to come
    to you before going to HHS.
  citations: ["164.530(d)", "164.530(a)(1)(ii)", "164.520(b)(1)(vi)", "164.530(g)(1)"]

- id: privacy-sanctions
  question: Must we discipline employees who break privacy rules?
  alsoAsked:
    - Does HIPAA require firing someone for a violation?
    - What should our sanctions policy say?
    - Can I lose my job over a privacy mistake?
    - An assistant looked at a neighbor's chart. What discipline is appropriate?
    - Is a verbal warning enough for a first offense?
    - Do we have to document write-ups for HIPAA violations?
    - Do sanctions apply to physicians and owners as well?
    - What consequences must a covered entity impose on its workforce?
    - Are we required to punish a nurse who snooped in a chart?
    - Must an employee be written up for violating our privacy rules?
    - Our best assistant blabbed about a patient once. Do we have to fire her?
    - The receptionist made an honest privacy slip. Is a talking-to enough?
    - The doctor is the one who keeps breaking our privacy rules. Does discipline apply to him?
    - I gave a verbal warning for gossiping about a patient. Does it need to go on paper?
    - Is a HIPAA slip an automatic firing?
    - Can we let a privacy goof slide?
    - What's a fair punishment for peeking at charts?
    - Write-up or termination for a privacy violation?
    - Do we need a discipline ladder for HIPAA?
  askedInSpanish:
    - ¿Hay que sancionar al empleado que viola la privacidad de un paciente?
    - ¿HIPAA obliga a despedir a alguien por una violación?
    - ¿Me pueden botar del trabajo por un error de privacidad?
  followUps:
    - Do we have to fire her?
    - Is a warning enough?
    - Do we have to discipline them?
  keywords: [sanctions, discipline, fired, termination, written warning, employee violation, progressive discipline]
  answer: >-
    You must apply appropriate sanctions to workforce members who break your privacy policies or
    HIPAA's privacy or breach rules, but HIPAA does not require firing or any particular penalty.
    Many practices use a scale, from retraining or a warning for an honest slip to dismissal for
    snooping or selling information. Apply it consistently, to clinicians as well as staff. Document
    each sanction and keep the record for six years. This duty does not extend to protected
    whistleblowing or crime victim reports, and you may not punish someone for complaining to HHS.
    Discipline does not replace assessing the incident as a possible breach.
  citations: ["164.530(e)(1)", "164.530(e)(2)"]

- id: duty-to-mitigate
  question: What is our duty to mitigate after a privacy mistake?
  alsoAsked:
    - What does mitigation mean under the Privacy Rule?
    - Do we have to try to get back information that was wrongly shared?
    - How do we limit the damage from an improper disclosure?
    - Must we lessen harm caused by our vendor's error?
    - Does HIPAA require us to pay for credit monitoring?
    - Should we ask the wrong recipient to destroy the papers?
    - What does to the extent practicable mean?
    - Is the office obliged to make things right after exposing my information?
    - We slipped up and exposed a patient's information. Are we required to do damage control?
    - Must we try to undo the harm?
  askedInSpanish:
    - ¿Qué significa mitigar el daño después de un error de privacidad?
    - ¿Tenemos que tratar de recuperar la información que se compartió mal?
    - ¿Cómo limitamos el perjuicio de una divulgación indebida?
  followUps:
    - Do we have to try to get it back?
  keywords: [mitigation, harmful effect, limit damage, retrieve information, to the extent practicable, corrective steps]
  answer: >-
    After a privacy mistake, you must reduce any harm you know of as far as practicable. That covers
    any use or disclosure that broke the Privacy Rule or your policies, whether you or a business
    associate made it. The right steps depend on the facts. You might retrieve the papers, get the
    recipient's written promise to delete and not share them, take down a post, cut off access or
    warn the patient. HIPAA does not specifically require credit monitoring, though it can be a
    fitting step and some states demand it. Record what you did. Mitigation is separate from breach
    notification, so you must still assess whether notice is due.
  citations: ["164.530(f)", "164.402"]

- id: no-retaliation
  question: Can a practice retaliate against someone for using their HIPAA rights?
  alsoAsked:
    - Can my doctor drop me for filing a privacy complaint?
    - May we dismiss a patient who reported us?
    - Can I be fired for raising a HIPAA concern at work?
    - What counts as intimidation under the Privacy Rule?
    - I'm afraid I'll be treated worse if I ask for my records.
    - Are employees protected when they cooperate with an investigation?
    - Can we pressure someone to withdraw a complaint?
    - Is a worker protected for refusing to do something that violates HIPAA?
    - The doctor wants to drop a patient because she filed a privacy complaint. Can he?
    - Can they cut my hours for reporting a HIPAA problem?
  askedInSpanish:
    - ¿Puede el médico dejar de atenderme por poner una queja de privacidad?
    - ¿Podemos dar de baja a un paciente que nos denunció por HIPAA?
    - ¿Se permiten represalias contra quien ejerce sus derechos de HIPAA?
  followUps:
    - Can we dismiss them for complaining?
  keywords: [retaliation, intimidation, dismiss patient, punished for complaining, threats, coercion, protected activity]
  answer: >-
    Retaliation is forbidden: a practice may not threaten, pressure, discriminate against or
    otherwise punish anyone for using a HIPAA right, such as requesting records or making a privacy
    complaint. The protection also covers employees and others who complain to HHS or take part in
    an investigation. It extends to opposing a practice they believe in good faith is unlawful, if
    they do so reasonably and without improperly disclosing patient information. Dismissing a
    patient or disciplining a worker for an unrelated, legitimate reason remains possible, but
    document that reason and get advice first. Retaliation is a violation in itself and can be
    reported to the HHS Office for Civil Rights.
  citations: ["164.530(g)", "160.316"]

- id: no-waiver-of-rights
  question: Can we ask patients to waive their HIPAA rights?
  alsoAsked:
    - The intake form says I give up my privacy rights. Is that valid?
    - May treatment be conditioned on a waiver?
    - Can we have patients sign away the right to complain to HHS?
    - Can a practice opt out of HIPAA if patients agree?
    - May an insurer make me surrender my rights in order to enroll?
    - Can our paperwork say patients agree not to request their records?
    - Does a blanket liability release excuse us from the Privacy Rule?
    - Can people be made to give up breach notification?
    - Our intake packet says patients agree never to file a HIPAA complaint. Is that allowed?
    - Can patients sign HIPAA away?
  askedInSpanish:
    - ¿Podemos pedirle al paciente que renuncie a sus derechos de HIPAA?
    - El formulario dice que cedo mis derechos de privacidad, ¿es válido?
    - ¿Se puede condicionar la atención a firmar una renuncia a HIPAA?
  followUps:
    - Can we have them waive it?
  keywords: [waiver of rights, sign away, condition of treatment, blanket waiver, opt out of HIPAA, intake clause]
  answer: >-
    You may not require anyone to give up their HIPAA rights as a condition of treatment, payment,
    health plan enrollment or eligibility for benefits. That covers Privacy Rule rights such as
    access to records, the right to breach notification, and the right to complain to HHS. Putting
    such a clause in your intake forms does not free you from the rules, and requiring it is itself
    a violation. A valid authorization is different, although people sometimes call it a HIPAA
    waiver: it is the patient's revocable permission for a specific use or disclosure. Review your
    forms and remove any blanket waiver language.
  citations: ["164.530(h)", "160.306(a)"]

- id: privacy-policies-required
  question: What written privacy policies do we need?
  alsoAsked:
    - Does a small office need a HIPAA manual?
    - Can we buy a template policy binder?
    - Must privacy procedures be in writing?
    - Is our privacy notice enough to serve as our policy?
    - Which subjects should our privacy policies address?
    - Can the manual be kept electronically?
    - What is the policies and procedures standard in the Privacy Rule?
    - Do we need HIPAA policies?
    - We bought a HIPAA binder and never took off the shrink wrap. Does that count as policies?
    - Do we need a privacy manual?
  askedInSpanish:
    - ¿Qué políticas de privacidad necesitamos por escrito?
    - ¿Una oficina pequeña necesita un manual de HIPAA?
    - ¿Podemos usar una plantilla para las normas y procedimientos de privacidad?
  followUps:
    - Can we use a template?
    - Do they have to be in writing?
  keywords: [privacy policies, policies and procedures, HIPAA manual, binder, policy template]
  answer: >-
    Every covered practice must have written privacy policies and procedures, on paper or
    electronic, reasonably designed to meet the Privacy and Breach Notification Rules for its size
    and type. Cover permitted uses and disclosures, minimum necessary, authorizations, each patient
    right, vendors, safeguards, training, complaints, sanctions and breach response. The notice you
    give patients is not a substitute. A template is a fine start if you adapt it and really follow
    it, since the rule requires policies to be put into practice. Signed staff confidentiality
    agreements are common and useful, but HIPAA does not require them. The Security Rule calls for
    its own policies as well. Keep each version for six years after it was last in effect.
  citations: ["164.530(i)(1)", "164.530(j)(1)(i)"]

- id: staff-confidentiality-agreements
  question: Do employees have to sign a confidentiality agreement?
  alsoAsked:
    - Does HIPAA require staff to sign an NDA?
    - Must workers sign that they read our HIPAA policies?
    - Does a new hire have to sign a HIPAA form?
    - I'm putting together a new employee packet. Does HIPAA require a confidentiality form in it?
    - Our hygienist of twelve years never signed any privacy pledge. Are we out of compliance?
    - An assistant refuses to sign our secrecy statement. Does HIPAA make her?
    - A consultant says staff must re-sign a confidentiality oath every year. Is that the law?
    - Do staff need an NDA?
    - Employee HIPAA pledge required?
    - Must the team sign off on the privacy manual?
    - Does the receptionist sign a keep-quiet form?
    - Is a staff confidentiality statement optional?
  askedInSpanish:
    - ¿Los empleados tienen que firmar un acuerdo de confidencialidad?
    - ¿El personal debe firmar que leyó las políticas de HIPAA?
    - ¿Nuestros propios trabajadores necesitan firmar un BAA?
  followUps:
    - Do staff have to sign anything?
    - Do employees have to sign something?
    - Is a signed pledge required?
  keywords: [confidentiality agreement, staff NDA, policy acknowledgment, employee signature]
  answer: >-
    No, HIPAA does not require employees to sign a confidentiality agreement or an acknowledgment of
    your policies, though both are common and recommended. Nor do they sign a business associate
    agreement, because members of your workforce are not business associates. What HIPAA requires is
    that you train them, document the training, limit their access to the minimum necessary for the
    job and apply sanctions when they break the rules. A signed statement is good evidence that a
    person knew those rules, so get one if your own policy calls for it. It may not stop anyone from
    complaining to HHS.
  citations: ["164.530(b)", "164.530(e)(1)", "160.103", "160.316"]

- id: changing-privacy-policies
  question: When and how must we update our privacy policies?
  alsoAsked:
    - Do privacy policies have to be reviewed every year?
    - The law changed. How fast must we revise our procedures?
    - Can we change a privacy procedure whenever we like?
    - Must a policy change be documented before it takes effect?
    - Our manual hasn't been touched in ten years. Is that a problem?
    - Does revising a policy mean revising the notice too?
    - Do we keep superseded policies?
    - What steps follow a change in our privacy practices?
    - Our privacy manual hasn't been touched since 2013. When must it be revised?
    - Yearly privacy policy update required?
  askedInSpanish:
    - ¿Cada cuánto hay que revisar las políticas de privacidad?
    - Cambió la ley, ¿cuándo debemos actualizar el manual de privacidad?
    - ¿Podemos modificar un procedimiento de privacidad cuando queramos?
  followUps:
    - How often do we have to update them?
  keywords: [update policies, policy review, change in law, policy revision, superseded policy, version history]
  answer: >-
    You must update a privacy policy promptly whenever a change in the law affects it, but the
    Privacy Rule sets no review schedule. A yearly check is sensible. You may make other changes at
    any time if they comply with HIPAA and are documented before they take effect. If a change
    materially affects what your privacy notice says, revise the notice too, and do not start the
    new practice before that notice's effective date unless the law requires it. Train affected
    staff within a reasonable time after a material change, and keep each old version for six years
    after it was last in effect.
  citations: ["164.530(i)(2)", "164.530(i)(3)", "164.530(i)(5)", "164.530(i)(4)"]

- id: privacy-documentation-retention
  question: What HIPAA paperwork must we keep, and for how long?
  alsoAsked:
    - What is the six-year rule?
    - How long do we retain signed authorizations and acknowledgments?
    - Which compliance documents should be on file?
    - Can we scan HIPAA forms and shred the originals?
    - When does the retention clock start for a policy?
    - What are the Privacy Rule's documentation requirements?
    - When can we throw out old complaint and sanction records?
    - Is electronic storage of privacy documentation acceptable?
    - How many years do we hang on to HIPAA forms and logs?
    - For how many years must we save old HIPAA policies, signed forms, BAAs and logs?
    - How long must we keep policies, training logs and other HIPAA documentation?
    - I'm cleaning out the HIPAA binder and it goes back to 2008. What can I throw away?
    - We have a drawer full of old privacy forms and complaint logs. How long do they stay?
    - We replaced our privacy manual last year. Can I toss the old one?
    - I'd like to scan our HIPAA paperwork and shred the paper. Is that allowed?
    - How long for HIPAA forms?
    - When can old compliance papers go?
    - What's the six-year rule cover?
    - Keep expired BAAs how long?
    - Do scans count for HIPAA files?
  askedInSpanish:
    - ¿Cuánto tiempo hay que guardar los documentos de HIPAA?
    - ¿Por cuántos años se conservan las políticas y los formularios firmados?
    - ¿Podemos escanear el papeleo de HIPAA y triturar los originales?
  followUps:
    - How long do we have to keep that?
    - Can we scan them?
    - When do the six years start?
    - How long do we keep the records of that?
    - How long do we save the paperwork?
    - How long do we hang on to that paperwork?
    - Can we scan it and toss the paper?
  keywords: [six years, documentation, compliance records, retention of HIPAA forms, last in effect, recordkeeping, scanned forms]
  answer: >-
    You must keep HIPAA paperwork, such as policies and training records, for six years from the day
    it was created or the day it was last in effect, whichever is later. A policy retired today must
    therefore be kept six more years. The rule covers policies, privacy notices and acknowledgments,
    authorizations, business associate agreements, staff designations, training records, complaints,
    sanctions, agreed restrictions, disclosure logs, required letters to patients, and breach
    assessments and notices. Paper or electronic copies both qualify, so HIPAA lets you scan
    originals. This period does not govern medical charts themselves, whose retention is set mainly
    by state law.
  citations: ["164.530(j)(2)", "164.530(j)(1)"]

- id: pre-hipaa-permissions
  question: Are permissions that patients signed before HIPAA still valid?
  alsoAsked:
    - Can we rely on a release from before April 2003?
    - What are the Privacy Rule's transition provisions?
    - Is an old research consent grandfathered?
    - Our study began in the 1990s. Do participants need to sign new authorizations?
    - Does a pre-2003 IRB waiver still count?
    - We found a decades-old consent form in the chart. Can we use it for recent records?
    - What does section 164.532 do?
    - Do legacy permissions cover information collected later?
  askedInSpanish:
    - ¿Sigue siendo válido un permiso firmado antes de HIPAA?
    - ¿Podemos usar una autorización anterior a abril de 2003?
    - ¿Vale un consentimiento de investigación de los años noventa?
  keywords: [transition provisions, grandfathered consent, pre-2003 release, prior authorization form, legacy research consent, "164.532"]
  answer: >-
    A permission obtained before your Privacy Rule compliance date, April 14, 2003 for most, remains
    usable only in limited ways. Outside research, it covers only information you created or
    received before that date, and only the use or disclosure it specifically allows. For research,
    an earlier permission, informed consent or review board waiver can cover information from before
    or after that date. But if a study had a consent waiver and later seeks a participant's consent,
    it needs a HIPAA authorization too. An agreed restriction overrides any of these. For an
    ordinary release today, the safe course is a new authorization.
  citations: ["164.532(b)", "164.532(c)", "164.532(a)"]
