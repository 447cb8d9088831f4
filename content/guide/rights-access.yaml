- id: right-of-access
  question: Do patients have a right to see and get copies of their records?
  alsoAsked:
    - How do I get my medical records?
    - What is the HIPAA right of access?
    - A patient wants a copy of her chart. Do we have to give it?
    - Can I get my file from my dentist?
    - Must a covered entity provide individuals with their PHI?
    - Do I have to give a reason for wanting my records?
    - Who owns the medical record, me or the doctor?
    - Can a former patient still ask for a copy?
    - Somebody called wanting their own records. What do we do?
    - Do we have to give patients their chart if they ask for it?
    - A former patient wants everything in her file. Is she entitled to it?
    - Can patients see their records?
    - Can a patient get a copy of her records?
    - A woman asked for a copy of her own chart and won't say why. Do we have to give it?
    - The doctor says the charts are his property and patients can't have them. Is he right?
    - Someone we dismissed years ago wants his records. Is he still entitled?
    - A patient is at the desk saying, "I want my file." What are we supposed to do?
    - Does she get her own chart?
    - Do we have to hand over his records to him?
    - Can patients demand their file?
    - Ex-patient wants copies. Must we?
    - Whose records are they, ours or the patient's?
  askedInSpanish:
    - ¿Tiene el paciente derecho a una copia de su expediente médico?
    - ¿Cómo pido mi historia clínica?
    - Una paciente quiere su récord, ¿se lo tenemos que dar?
    - ¿De quién es el historial médico, del doctor o del paciente?
  followUps:
    - Do they have to say why they want it?
    - What if they aren't our patient anymore?
    - Do we have to give it to her?
    - Even a former patient?
  keywords: [right of access, get my records, copy of chart, records request, own records, ownership of records]
  answer: >-
    Patients have a right to see and get a copy of their medical and billing records, and a covered
    provider or health plan must honor it for as long as it keeps them. This right of access covers
    the designated record set. They need not give a reason, and former patients have the same right.
    State law decides who owns the original, but ownership does not limit access. To use the right,
    a patient asks the office, in writing if it requires that, and says which records and what
    format they want. The office must act within 30 days, with one 30-day extension possible, and
    may charge only a reasonable, cost-based copying fee. The exceptions, such as separately kept
    psychotherapy notes, are few.
  citations: ["164.524(a)(1)", "164.524(b)(1)", "164.524(b)(2)(i)"]

- id: access-deadline
  question: How long do we have to respond to a patient's request for records?
  alsoAsked:
    - How many days does a doctor have to give me my chart?
    - What is the turnaround time for an access request?
    - Is it 30 calendar days or business days?
    - The files are in off-site storage. Do we get extra time?
    - When does the clock start if our copy service handles the request?
    - How timely must a covered entity be in providing access?
    - Has the limit for releasing records been cut to 15 days?
    - A patient asked for her chart today. When is it due?
    - How long do we have to send a patient their medical records?
    - How quickly must we get someone a copy of the file they asked for?
    - What is the time limit on a records request?
    - A patient requested his records two weeks ago and keeps calling. How much time is left?
    - How long do we get to answer a records request?
    - How many days do we have to reply to a request for medical records?
    - A patient dropped off a request for her chart on Monday. When is it due?
    - A man is at the desk demanding his records today. How long do we really get?
    - Our office farms out copying to a service. Does the clock on a patient's request still run?
    - She asked for her file two weeks ago and keeps calling. Are we late yet?
    - Turnaround time on chart copies?
    - Business days or calendar days for records?
    - How fast do we have to cough up his file?
    - Do we owe same-day copies?
    - When does the records clock start?
  askedInSpanish:
    - ¿Cuántos días tenemos para entregarle el expediente a un paciente?
    - ¿Cuánto tiempo puede tardar el médico en darme mi historia clínica?
    - ¿Cuál es el plazo para responder a una solicitud de récords médicos?
    - ¿Los 30 días para dar las copias son hábiles o calendario?
  followUps:
    - How long do we have?
    - Is that business days?
    - When does the clock start?
    - How fast?
    - How soon do we have to send them?
    - How many days do we get?
    - By when?
    - How quick does it have to be?
    - Do weekends count?
  keywords: [30 days, access deadline, turnaround time, calendar days, timely access]
  answer: >-
    You have 30 calendar days to give a patient a copy of their records, and may extend that once by
    up to 30 days. The time runs from when you receive the request, and a written denial is due by
    the same day. The extension counts only if you cannot act in time and tell the patient in
    writing, within the first 30 days, why you are late and when you will finish. HHS guidance says
    that off-site storage and forwarding the request to a vendor do not pause the clock, and that 30
    days is an outer limit. A 15-day limit was proposed in 2021, but the rule still said 30 as of
    July 2026. If your state sets a shorter deadline, follow it.
  citations: ["164.524(b)(2)(i)", "164.524(b)(2)(ii)"]

- id: access-extension
  question: Can we extend the deadline for a patient's records request?
  alsoAsked:
    - Can we get an extension on a records request?
    - We can't get the chart copied within 30 days. What do we do?
    - What goes in the letter saying that records will be late?
    - How many extensions are allowed for an access request?
    - We're short-staffed and behind on patients' copies. Can we take longer?
    - We are behind on a patient's records request. Can we take longer than 30 days?
    - Can the due date for a chart copy be delayed or postponed?
    - Our records clerk is out sick and day 30 is Friday. Can we buy more time?
    - Can I phone her to push back the records due date?
  askedInSpanish:
    - ¿Podemos extender el plazo para entregar el expediente?
    - No vamos a tener el récord listo en 30 días, ¿qué hacemos?
    - ¿Se puede pedir una prórroga para dar copias de la historia clínica?
  followUps:
    - Can we extend it?
    - What if we can't make it in time?
    - How many times can we extend it?
    - Do we have to tell them it will be late?
    - Can we take longer?
    - Can we delay it?
    - Is there an extension?
    - What if we need extra time?
  keywords: [records extension, 30 more days, delay letter, more time, one extension]
  answer: >-
    Yes, you may extend the 30-day deadline for a patient's records request once, by up to 30 more
    days, if you cannot act in time. Before the first 30 days run out, you must give the patient a
    written statement of the reason for the delay and the date by which you will finish. A phone
    call is not enough, and the patient does not have to agree. There is no second extension, so 60
    days from the request is the outer limit. If day 30 passes without that statement, you are
    already late and should send the records at once. Keep a copy of the statement for six years. A
    shorter state deadline still applies.
  citations: ["164.524(b)(2)(ii)", "164.524(b)(2)(i)", "164.530(j)(2)"]

- id: access-missed-deadline
  question: What happens if we miss the deadline for a patient's records request?
  alsoAsked:
    - We forgot about a records request and it's past 30 days. What now?
    - Can a practice be fined for sending a patient's chart late?
    - What is the Right of Access Initiative?
    - A request for copies sat in a drawer for three months. Are we in trouble?
    - I just found a patient's records request from two months ago under a pile. What do we do?
    - The person who handled copies quit, and a patient's request is on day 45. Are we in trouble?
    - We totally forgot to send a man his chart, and he's threatening to report us. What now?
    - Her records went out three weeks past the due date. Is that a breach?
    - We blew the 30 days.
    - Can we get fined for slow copies?
    - Records request fell through the cracks.
    - Too late for an extension on day 35?
    - Overdue on a patient's chart copy. Now what?
  askedInSpanish:
    - Se nos pasó el plazo para entregar un expediente, ¿qué hacemos?
    - ¿Nos pueden multar por dar el récord tarde?
    - ¿Qué pasa si no le entregamos la historia clínica al paciente a tiempo?
  followUps:
    - What if we're already late?
    - What happens if we miss it?
    - Can we be fined for being late?
    - What if we never send them?
    - And if we blow the deadline?
  keywords: [late records, missed access deadline, overdue request, Right of Access Initiative]
  answer: >-
    Missing the 30-day deadline for a patient's records, or a properly extended one, violates HIPAA,
    so send the records now. You cannot take the extension once the first 30 days have passed. Tell
    the patient, record what happened and fix the cause. The patient may complain to the HHS Office
    for Civil Rights, which has fined and settled with small medical and dental practices over late
    records. Speed matters: HHS may not impose a penalty for a violation that was not due to willful
    neglect and is corrected within 30 days of when you knew or should have known of it. Lateness
    alone is not a breach and needs no breach notice.
  citations: ["164.524(b)(2)", "160.410(c)", "160.306(a)"]

- id: designated-record-set
  question: Which records can a patient get under the right of access?
  alsoAsked:
    - What is a designated record set?
    - Are billing records included when someone asks for their whole file?
    - Can I see the notes my doctor wrote about me?
    - Is the legal medical record the same as what patients may access?
    - Do phone messages and portal messages count as part of the record?
    - Can I get my claims history from my health plan?
    - She asked for everything we have on her. What does that include?
    - Which of our files fall outside what a patient may get?
    - He wants "my complete file." Does that mean the ledger and portal messages too?
    - Are billing records part of her copy?
  askedInSpanish:
    - ¿Qué documentos incluye el expediente que puede pedir el paciente?
    - ¿Hay que entregar también los récords de facturación?
    - ¿Puedo ver las notas que el doctor escribió en mi historia clínica?
  followUps:
    - What do we have to include?
    - Does that include billing?
    - Even the doctor's notes?
  keywords: [designated record set, DRS, entire record, billing records, clinical notes, peer review, scope of access, legal medical record]
  answer: >-
    Patients may get their medical records, their billing records and any other records you use to
    make decisions about individuals, including those a vendor keeps for you. HIPAA calls this the
    designated record set. Visit notes, test results, images, consent forms and messages used in
    care all count. For a health plan, it includes enrollment, claims and case management files. HHS
    guidance says that peer review, quality and business planning files not used for such decisions
    fall outside it, and that you need not create new information. Psychotherapy notes and material
    prepared for legal proceedings are excluded from access. You must document which records make up
    your set.
  citations: ["164.501", "164.524(a)(1)", "164.524(e)(1)"]

- id: access-fees
  question: What may we charge a patient for a copy of their records?
  alsoAsked:
    - Can my doctor make me pay for my own chart?
    - What is a reasonable, cost-based fee?
    - Is a search or retrieval fee allowed?
    - How much can medical records cost?
    - Can we bill for staff time spent pulling and reviewing the file?
    - Which costs may a covered entity pass on for copies?
    - I was quoted a huge price for my file. Is that legal?
    - Do we have to tell people the price ahead of time?
    - Are copies supposed to be free?
    - Can we charge patients for copies of their records?
    - Can we make a patient pay for a copy of her own chart?
    - May the copy fee include staff time spent searching for and pulling the file?
    - A patient wants her whole chart and it'll take me an hour to dig out. Can I bill for that?
    - The doctor wants a $35 records fee for patients who ask for their own file. Is that legal?
    - A man says his own records should be free. Can we charge him anything?
    - We had to fetch a patient's folder from storage for her copy. Can we add a retrieval charge?
    - What can we bill her for her own copies?
    - Can we pass on postage and paper?
    - Is a handling fee okay for a patient's own chart?
    - Do patients get their file for free?
    - Can we charge for portal downloads?
  askedInSpanish:
    - ¿Cuánto podemos cobrar por una copia del expediente?
    - ¿Me pueden cobrar por mi propio récord médico?
    - ¿Se puede cobrar por buscar la historia clínica?
    - ¿Las copias del historial tienen que ser gratis?
  followUps:
    - Can we charge for that?
    - How much can we charge?
    - What about postage?
    - Can we bill for staff time?
    - Is there a fee?
    - Do they have to pay for it?
    - Can we bill her for it?
    - What about my time digging it out?
  keywords: [copy fee, cost-based fee, retrieval fee, labor, postage, supplies, charge for records, handling fee]
  answer: >-
    You may charge a patient only a reasonable, cost-based fee for a copy of their records, with no
    search or retrieval fee. It may cover labor for copying, supplies such as paper or a requested
    USB drive, postage if they want it mailed, and preparing a summary they agreed to in advance.
    HHS guidance rules out charges for searching, retrieving, reviewing the request, verifying
    identity or maintaining your systems, even if state law allows them or a copy service does the
    work. It also says to tell patients the approximate fee beforehand, and to charge nothing for
    inspection or for downloads from a certified record system's portal. For an electronic copy of
    electronic records, it allows a flat fee of up to $6.50. Some states set lower caps.
  citations: ["164.524(c)(4)", "164.524(c)(2)(iii)"]

- id: access-flat-and-per-page-fees
  question: Can we charge a flat fee or a per-page fee for patients' copies?
  alsoAsked:
    - Is $6.50 the most we can charge?
    - Where does the $6.50 figure come from?
    - Is a dollar a page allowed for a PDF?
    - How do we calculate our fee for electronic copies?
    - May we use an average cost schedule?
    - Can we charge everyone a standard $25 for records?
    - I was billed by the page for an emailed chart. Is that right?
    - What methods does HHS accept for pricing copies?
    - We've always charged patients a dollar a page, even for PDFs. Is that okay?
    - The doctor wants one set price for every emailed chart. What can it be?
    - A patient says $6.50 is the most we can ever charge her. Is it a cap?
    - Our charts are all paper and a man wants photocopies. Can we bill him by the sheet?
    - Where does $6.50 come from?
    - Fifty cents a page okay for patients?
    - Flat rate for records on a CD?
    - Per-page charge for EHR printouts?
    - Does the $6.50 include postage?
  askedInSpanish:
    - ¿Podemos cobrar un dólar por página por el récord?
    - ¿Se puede poner una tarifa fija por las copias del expediente?
    - ¿Es $6.50 lo máximo por una copia electrónica de la historia clínica?
  followUps:
    - Can we charge by the page?
    - What about a flat rate?
    - Can we go by the page?
    - What about one flat price?
  keywords: [$6.50, flat fee, per-page fee, average cost, actual cost, fee calculation, electronic copy price]
  answer: >-
    You may charge a flat fee of up to $6.50 for an electronic copy of records kept electronically,
    but a per-page fee only for records kept on paper, when the patient wants paper copies or scans.
    Both points come from HHS guidance, not the regulation, which allows only a reasonable,
    cost-based fee. That limit applies to per-page rates too, and rules out search or retrieval
    charges. The $6.50 includes labor, supplies and postage, and is an optional shortcut, not a cap.
    You may instead charge your actual allowable costs, or use a schedule of average labor costs
    plus supplies and postage. A charge above $6.50 must be reasonable and backed by real copying
    costs. Write down your method, and check your state's limits.
  citations: ["164.524(c)(4)", "164.524(c)(4)(i)"]

- id: access-fees-for-third-parties
  question: What can we charge an attorney or insurer for copies of records?
  alsoAsked:
    - Does the patient rate apply when records go to a law firm?
    - Do the access fee limits cover third-party requests?
    - A lawyer says we can only bill him $6.50 for the chart. Is he right?
    - How much do we bill a life insurance company for a file?
    - A law firm wants 300 pages. How much can we invoice them?
    - The paralegal says HITECH caps our bill to her firm at $6.50. Is that right?
    - A disability insurer ordered a full chart. Can we charge them by the page?
    - A copy service working for an attorney balked at our $50 fee. What sets the price?
    - Can we bill the lawyer for copies?
    - Going rate for an attorney's records request?
    - Do law offices get the patient price?
    - What do we charge MetLife for a chart?
    - State fee schedule for insurers' copies?
  askedInSpanish:
    - ¿Cuánto le podemos cobrar a un abogado por copias del expediente?
    - ¿El límite de $6.50 aplica cuando un bufete pide los récords?
    - ¿Qué se le cobra a una aseguradora de vida por la historia clínica?
  followUps:
    - What if it's a lawyer paying for them?
    - Is the fee the same for a law firm?
    - What if a law firm's paying?
    - Can we charge the lawyer more?
  keywords: [attorney copy fees, patient rate, third-party fee, state fee schedule, Ciox]
  answer: >-
    State law mostly sets what you may charge an attorney or insurer for records, because HIPAA's
    patient rate covers only copies for patients and their personal representatives. A federal court
    in Ciox Health v. Azar (2020) set aside HHS's extension of that rate to copies that a patient
    directs to a third party, so the $6.50 flat fee does not bind you there. HIPAA still bars
    selling records: charge no more than a reasonable, cost-based fee for preparing and sending
    them, or a fee that another law expressly permits, such as your state's copy schedule. Before
    sending anything, make sure you have the patient's authorization, signed direction or another
    legal basis.
  citations: ["164.524(c)(4)", "164.502(a)(5)(ii)", "164.524(c)(3)(ii)"]

- id: access-unpaid-bills
  question: Can we withhold records because a patient owes us money?
  alsoAsked:
    - My doctor won't release my chart until I pay my balance. Is that legal?
    - May a provider deny access over an unpaid bill?
    - Can we hold X-rays until the account is settled?
    - The patient is in collections and wants her file. Do we have to provide it?
    - Can we apply the copy fee to the overdue balance?
    - Can a dentist keep my records hostage over a debt?
    - We dismissed someone for nonpayment. Must we still give him copies?
    - Is a past-due account a valid reason to refuse a records request?
    - Can we refuse to release the chart until the account is settled?
    - She still owes $600 on a bridge and now wants her chart. Can we make her pay first?
    - The doctor says no X-rays leave until the account is at zero. Is that legal?
    - A man we sent to collections just asked for his records. Do we have to give them?
    - His check bounced and he's switching dentists. Can we sit on his file?
    - Can we hold the chart hostage for the balance?
    - "No pay, no records: okay?"
    - He stiffed us. Does he still get copies?
    - Can records wait until she settles up?
    - Past due and wants her file.
  askedInSpanish:
    - ¿Podemos retener el expediente si el paciente nos debe dinero?
    - El dentista no me da mi récord hasta que pague, ¿es legal?
    - ¿Se puede negar la historia clínica por una factura pendiente?
  followUps:
    - What if they owe us money?
    - Even if they're in collections?
    - Even if she owes us?
    - Can't we make him pay up first?
  keywords: [unpaid bill, outstanding balance, owes money, withhold records, past due, nonpayment, debt]
  answer: >-
    You may not withhold or delay a patient's records because of an unpaid bill for care. HIPAA
    lists the only grounds for denying the right of access, and debt is not among them. That holds
    even if the account is in collections or you have dismissed the patient. You may charge the
    normal reasonable, cost-based copying fee, but HHS guidance says you may not put that payment
    toward the old balance and then treat the copies as unpaid. Provide the records within the usual
    30 days and pursue the debt separately. A patient who is refused can complain to the HHS Office
    for Civil Rights.
  citations: ["164.524(a)(1)", "164.524(a)(2)", "164.524(a)(3)", "164.524(c)(4)"]

- id: access-format
  question: Can patients choose the format of their records?
  alsoAsked:
    - Do we have to provide an electronic copy?
    - I asked for a PDF and got a stack of paper. Is that allowed?
    - What does readily producible mean?
    - Must we scan a paper chart if the patient wants it digitally?
    - Can we tell people to just use the portal?
    - Can I insist on a printed copy?
    - What do we do when a patient brings her own USB drive?
    - What if we can't produce the file type that a patient wants?
    - A patient wants his chart on a CD or flash drive. Must we provide it that way?
    - The patient asked for her file in digital form instead of printed.
    - A patient asked to have her records copied onto a USB drive. Are we required to?
    - A patient doesn't want a stack of paper and asked for a PDF. Do we have to?
    - He brought his own thumb drive for his records. Must we plug it in?
    - We told a woman to get her chart off the portal, but she wants it printed. Can we refuse?
    - Our charts are paper and a patient wants them scanned. Are we obliged?
    - "Paper or digital: who picks?"
    - Can we say portal only for copies?
    - She wants her chart on a CD.
    - Must we buy software to give him the file type he wants?
    - Can we just print it if he asked for electronic?
  askedInSpanish:
    - ¿Puede el paciente pedir su expediente en PDF?
    - ¿Tenemos que dar el récord en formato electrónico o basta en papel?
    - ¿Podemos decirle que baje su historia clínica del portal y ya?
  followUps:
    - Does it have to be electronic?
    - Can we just give them paper?
    - Can we point them to the portal?
    - What if they want it on a disc?
    - Does it have to be a PDF if she asks?
    - Can he get it on paper instead?
  keywords: [form and format, electronic copy, PDF, readily producible, paper copy, USB drive, CD, portal only]
  answer: >-
    Patients choose the format of their records, paper or electronic, and you must provide it if you
    can readily produce it. If you keep them electronically and the patient wants an electronic
    copy, it must be electronic: the requested file type, or another readable one you agree on.
    Otherwise the fallback is a readable paper copy or another agreed form. HHS guidance says to
    scan paper charts if you readily can, but you need not buy new software or plug in a patient's
    own drive if your risk analysis finds that unsafe. Under the same guidance, you may offer your
    portal but cannot force a patient to use it. The usual 30-day deadline and reasonable,
    cost-based fee limit apply.
  citations: ["164.524(c)(2)(i)", "164.524(c)(2)(ii)"]

- id: access-by-email-or-mail
  question: Must we email or mail records to a patient who asks?
  alsoAsked:
    - Can I have my chart sent to my regular email?
    - A patient wants her records by unencrypted email. Can we do that?
    - Can we make people pick up their copies in person?
    - Are we liable if records a patient asked us to email are intercepted?
    - What warning do we give before sending a copy insecurely?
    - I moved out of state. Do they have to mail my file?
    - Does an individual have a right to receive PHI by an unsecure method?
    - The patient won't use our secure link for his records. What now?
    - My doctor will only fax or print my chart. Can I have it emailed to me?
    - A patient asks us to email her a copy of her records. Do we have to?
    - Can I make my doctor's office email me my records instead of faxing them?
    - A patient wants her chart sent to her Yahoo address and doesn't care about encryption. Can we?
    - He moved to Ohio and we told him records are pickup only. Can we insist?
    - She hates our secure link and says to just attach her records to a normal email. Must we?
    - A homebound man asked us to put his file in the mail. Do we have to?
    - Can we make them pick records up?
    - Must I email him his chart?
    - Okay to send her records to her Gmail?
    - Patient wants his copies mailed.
    - Are we liable if her emailed records get intercepted?
  askedInSpanish:
    - ¿Tenemos que mandar el expediente por correo electrónico si el paciente lo pide?
    - ¿Me pueden obligar a recoger mi récord en persona?
    - La paciente quiere su historia clínica por email sin encriptar, ¿se puede?
  followUps:
    - Can we email it to them?
    - Can we make them pick it up?
    - Can she have the copy emailed?
    - Can't he just come get it?
  keywords: [email my records, unencrypted email request, mail copies, pick up in person, delivery method, risk warning]
  answer: >-
    You must mail a patient's records if they ask, or email them if you readily can, and may not
    insist on pickup in person. The usual 30-day deadline applies, and you may charge the postage.
    HHS guidance treats email as something every practice can readily offer, unless the files are
    too large. If the patient wants ordinary unencrypted email, briefly warn that someone else could
    read it in transit. If they still want it, send it that way. Under that guidance you are not
    responsible for interception on the way, but you must take reasonable care, such as entering the
    address correctly. Note the warning and the patient's choice in your records.
  citations: ["164.524(c)(3)(i)", "164.524(c)(2)(ii)", "164.524(c)(4)(iii)"]

- id: access-request-forms
  question: Can we require patients to request their records in writing or on our form?
  alsoAsked:
    - Does a patient need to sign a release to get her own chart?
    - Is a verbal request for records enough?
    - What is the difference between an access request and an authorization?
    - What counts as an unreasonable barrier to access?
    - May we accept record requests by email or through the portal?
    - Do I have to use a special form to ask for my file?
    - May a covered entity insist on its own paperwork for access?
    - What can the office make me do to request my file?
    - Can we insist that patients show up at the office to request their chart?
    - Does a patient have to fill out a release to get her own records?
    - A patient phoned for a copy of her own chart. Can I make her put it in writing?
    - He emailed asking for his records but didn't use our form. Does that count?
    - Our form asks patients why they want their own file. Can we require an answer?
    - We make people come in and sign a release to get their own X-rays. Is that okay?
    - Does she sign for her own records?
    - Is a verbal request for his own chart enough?
    - Must patients use our request form?
    - Can records requests be portal only?
    - Paperwork needed for a patient's own copy?
  askedInSpanish:
    - ¿El paciente tiene que pedir su expediente por escrito?
    - ¿Hace falta firmar un release para obtener mi propio récord?
    - ¿Podemos exigir nuestro formulario para solicitar la historia clínica?
  followUps:
    - Does the request have to be in writing?
    - Do they need to sign anything to get it?
    - Does she have to fill something out?
    - Can we make him ask in writing?
  keywords: [written request, request form, verbal request, unreasonable measures, barriers, access versus authorization]
  answer: >-
    You may require patients to ask for their records in writing, if you tell them so, but HIPAA
    itself requires no form or signed release for a patient's own copy. HHS guidance lets you use
    your own form if it creates no barrier or unreasonable delay, but says you may not make everyone
    come in person, use a portal or rely on postal mail. It also says not to demand a reason or a
    HIPAA authorization, which is meant for disclosures to others. Offer several ways to submit a
    request, keep the form short, and note the date each one arrives, because that starts the 30-day
    clock.
  citations: ["164.524(b)(1)", "164.502(a)(1)(i)"]

- id: access-identity-checks
  question: How should we confirm identity when a patient asks for their own records?
  alsoAsked:
    - Do I have to show ID to get my chart?
    - Can we require a notarized signature on a records request?
    - How do we verify an access request that comes by phone or email?
    - The patient has no driver's license. Can she still get her file?
    - Can the office make me appear in person to prove who I am?
    - Is a photo ID required by HIPAA before handing over copies?
    - We know the patient well. Must we still check?
    - How much verification is too much for an access request?
    - Someone on the phone says she is the patient and wants her records. How do we check?
    - A man came for his own records but left his wallet at home. Can he have them without ID?
    - We got an email asking for a chart from an address we don't have on file. How do we confirm it's the patient?
    - Our policy makes out-of-town patients get their request notarized. Is that too much?
    - I've known this patient ten years. Do I still have to card her for her records?
    - Photo ID to pick up your own chart?
    - Is name and birthday enough for his own copies?
    - Patient has no driver's license and wants her file.
    - How do we ID a patient requesting records by phone?
    - Does a portal login prove it's her?
  askedInSpanish:
    - ¿Hay que pedir identificación para entregar el expediente?
    - ¿Cómo verificamos al paciente que pide su récord por teléfono?
    - ¿La solicitud de mi historia clínica tiene que estar notarizada?
  followUps:
    - Do we need to see ID?
    - How do we know it's really them?
    - Do I need to see her ID?
    - What if he has no ID on him?
  keywords: [verify requester, photo ID, notarized request, proof of identity, remote verification, records pickup]
  answer: >-
    Use any reasonable method to confirm the identity of a patient who asks for their records: HIPAA
    requires a check when you do not already know the person, but no photo ID or notary. In person,
    an ID is an easy check. Remotely, you might match several details on file, call back a number
    you already have, or rely on a portal login. HHS guidance says verification may not become a
    barrier or cause unreasonable delay, so do not make someone travel to the office for records
    they want mailed. If a personal representative is asking, confirm their authority as well.
    Checking identity does not extend the 30-day deadline.
  citations: ["164.514(h)(1)(i)", "164.524(b)(1)"]

- id: access-inspection
  question: Can patients look at their records in person?
  alsoAsked:
    - Can I just read my chart without buying copies?
    - May we charge someone to view their file?
    - Is a patient allowed to take photos of her record with a phone?
    - What is the right to inspect?
    - Can a staff member sit in while the patient reviews it?
    - How soon must we show the chart to a walk-in?
    - A patient wants to sit and read her chart and snap pictures of it. Can she?
    - Charge him just to look at his file?
  askedInSpanish:
    - ¿Puede el paciente venir a leer su expediente en la oficina?
    - ¿Le puedo tomar fotos a mi récord con el celular?
    - ¿Se cobra por solo ver la historia clínica?
  followUps:
    - What if they only want to look at it?
    - Can they take pictures of it?
  keywords: [inspect records, view chart, read my file, photograph records, on-site review, originals]
  answer: >-
    Patients may look at their records in person free of charge, whether or not they also want
    copies. Arrange a convenient time and place within the usual 30 days. You need not do it on the
    spot. HIPAA allows fees only for copies and agreed summaries. HHS guidance adds that patients
    may take notes or photograph the pages with their own phone at no charge. You may take sensible
    precautions, such as having a staff member present and making sure no other patient's
    information is visible. The right does not include taking the originals away or connecting a
    personal device to your systems.
  citations: ["164.524(c)(1)", "164.524(c)(3)(i)", "164.524(c)(4)"]

- id: access-send-to-third-party
  question: Can a patient direct us to send their records to someone else?
  alsoAsked:
    - What is a third-party directive?
    - Can I have my chart sent straight to my lawyer?
    - What did Ciox v. Azar change?
    - What must a request to forward records to a designated person contain?
    - A patient wants her file emailed to her son. What do we need?
    - The patient herself asked us to forward her records to her lawyer. Do we have to?
    - A patient wrote asking us to send her chart to her sister in Texas. Do we have to?
    - He wants his electronic records to go straight to his accountant. What does he need to sign?
    - A woman left a signed note telling us to email her file to a patient advocate. Is that enough?
    - She'd rather we send the copy to her daughter than to her. Can she tell us to?
    - Can he have his chart sent to a friend?
    - Patient wants records routed to someone else.
    - What goes in a send-it-to-my-son request?
    - Must we mail her file wherever she says?
    - Can she name who gets her copy?
  askedInSpanish:
    - ¿Puede el paciente pedir que mandemos su expediente a otra persona?
    - Quiero que le envíen mi récord directo a mi abogado, ¿cómo lo pido?
    - Una señora quiere que su historia clínica le llegue al hijo, ¿qué necesitamos?
  followUps:
    - What if they want it sent to someone else?
    - What if she wants it sent to someone else?
    - Can it go straight to his son?
  keywords: [third-party directive, designated person, Ciox, forward records]
  answer: >-
    Yes, a patient may direct you to send a copy of their records to another person, through a
    signed, written request that clearly names the recipient and where to send it. The usual 30-day
    deadline applies. The regulation's wording covers all records, but a federal court in Ciox
    Health v. Azar (2020) limited this duty to electronic copies of information in an electronic
    health record. For other records, get a HIPAA authorization or give the copy to the patient. The
    court also set aside HHS's extension of the patient fee limit to copies sent to third parties.
    Those charges are mostly governed by state law. The limit still protects patients getting their
    own copies.
  citations: ["164.524(c)(3)(ii)", "164.524(c)(4)", "164.508(a)(1)"]

- id: access-transfer-to-new-provider
  question: Do we have to send records to a patient's new doctor?
  alsoAsked:
    - I'm switching dentists. How do I get my chart transferred?
    - My old office won't forward my file. What can I do?
    - Is there a deadline for transferring records to another practice?
    - Can we charge a transfer fee when someone leaves?
    - A patient is moving and wants everything sent to her next physician. What is required?
    - Can we refuse to send charts to a competitor?
    - Can I carry my records to a second opinion myself?
    - Must a provider forward PHI when the individual changes providers?
    - A patient is moving away and wants her chart forwarded to her next doctor.
    - A family is leaving us for the dentist across town and asked us to forward everything. Must we?
    - A patient retired to Arizona and signed a request to move her chart. How long do we have?
    - The doctor is sore about losing a patient to a competitor and won't transfer the file. Can he refuse?
    - She switched pediatricians and wrote asking us to send the kids' charts over. Are we obligated?
    - Must we forward charts when someone switches?
    - He's changing dentists. Do we have to ship his file?
    - Deadline for a chart transfer?
    - Can we refuse to transfer to a rival office?
    - Patient's leaving us and wants records moved.
  askedInSpanish:
    - El paciente cambió de médico, ¿estamos obligados a transferir su expediente?
    - ¿Cómo paso mi récord a un dentista nuevo?
    - ¿Cuánto tiempo hay para trasladar la historia clínica a otro consultorio?
  followUps:
    - What if they're switching doctors?
    - What if she's switching dentists?
    - Do we have to forward it?
  keywords: [transfer records, switching doctors, new dentist, moving, transfer fee, second opinion, leaving the practice]
  answer: >-
    You must send records to a patient's new doctor within 30 days, with one 30-day extension
    possible, when the patient makes a signed, written request naming the recipient and destination.
    Under the 2020 Ciox court decision, that duty covers electronic copies from an electronic health
    record. HIPAA also lets you send records for treatment without any authorization, and doing so
    promptly is the simplest course. Patients can also get their own copy of any of their records,
    at a reasonable, cost-based fee, and deliver it themselves. Losing the patient or being owed
    money is no ground to refuse. State law and licensing rules may add transfer deadlines and fee
    limits.
  citations: ["164.524(c)(3)(ii)", "164.506(c)(2)", "164.524(b)(2)(i)"]

- id: access-through-apps
  question: Must we send records to an app that a patient chooses?
  alsoAsked:
    - Can we refuse to connect to a health app we don't trust?
    - Are we liable if a patient's app misuses the data?
    - Do we need a BAA with an app the patient picked?
    - Can I pull my chart into my phone's health app?
    - Does the right of access extend to APIs?
    - May we warn patients about an app's privacy practices?
    - Is my information still protected once I download it to a third-party application?
    - A patient wants his results fed to a tracker. What is our responsibility?
  askedInSpanish:
    - ¿Tenemos que enviar el expediente a la aplicación que escoja el paciente?
    - ¿Puedo pasar mi récord a la app de salud de mi celular?
    - ¿Somos responsables si la app del paciente usa mal sus datos?
  followUps:
    - What if they want it in an app?
  keywords: [patient-chosen app, API, third-party application, FHIR, Apple Health, download to phone, app liability]
  answer: >-
    You generally must send information from an electronic health record to the app a patient picks
    if your system can readily do so. HHS guidance says you may not refuse because you dislike how
    the app will use or protect the data, although you may share your concerns, and you need not
    accept an unacceptable security risk to your own systems. An app acting only for the patient is
    not your business associate and needs no agreement. Once it has the information, HIPAA no longer
    protects that copy, and under that guidance you are not liable for what the app does. If the app
    is provided by you or on your behalf, HIPAA continues to apply.
  citations: ["164.524(c)(2)(ii)", "164.524(c)(3)(ii)", "160.103"]

- id: access-lab-results
  question: Can patients get their test results directly from a lab?
  alsoAsked:
    - Do I have to wait for my doctor to see my blood work?
    - Must a clinical laboratory give individuals their reports?
    - Can we hold results until the physician has reviewed them?
    - Does CLIA stop a lab from releasing results to patients?
    - The office says I need an appointment to get my biopsy report. Is that true?
    - Does the lab have to explain what the numbers mean?
    - Can I get the underlying data from my genetic test?
    - Our state says results go only to the ordering provider. Does that hold?
    - The doctor won't release results until she books a follow-up. Can he do that?
    - Can patients get results straight from Quest?
  askedInSpanish:
    - ¿Puedo pedir mis resultados directamente al laboratorio?
    - ¿Podemos aguantar los análisis hasta que el doctor los revise?
    - ¿Me pueden exigir una cita para darme el resultado de la biopsia?
  followUps:
    - Does that go for lab results too?
  keywords: [lab results, test report, CLIA, blood work, pathology report, direct from laboratory, hold results]
  answer: >-
    Patients may get completed test reports from any laboratory covered by HIPAA, as well as from
    the provider who ordered the test. A 2014 rule change removed the old exception for labs, and it
    overrides state laws that allow release only through the provider. HHS guidance says the right
    extends to related information in the lab's designated record set, and that the lab need not
    interpret results. The usual 30-day limit applies. You may not deny a request because the doctor
    has not discussed the results or make the patient book a visit first. Routinely delaying
    electronic results can also violate the separate federal information blocking rules.
  citations: ["164.524(a)(1)", "164.524(b)(2)(i)", "160.203"]

- id: access-images
  question: Can patients get copies of their X-rays and other images?
  alsoAsked:
    - Does my dentist have to give me my X-rays?
    - Are MRI and CT scans part of the right of access?
    - Can I get the actual images and not only the radiology report?
    - What can we charge for duplicating radiographs?
    - A patient wants DICOM files on a disc. Do we have to provide them?
    - Do clinical photos and ultrasound pictures count as records?
    - The X-rays were part of a free exam. Can we keep them from the patient?
    - A patient wants her dental x-rays sent to her. Must we give them?
    - A patient wants her pano to shop around for a cheaper implant quote. Do we have to give it?
    - He asked for the actual CBCT files, not the report. Must we provide them?
    - Her bitewings came with a new patient coupon, and now she wants copies. Can we say no?
    - A woman wants the ultrasound pictures from her chart on a disc. Is she entitled?
    - Does he get his own X-rays?
    - Can she have her intraoral photos?
    - Patient wants DICOM files.
    - Is the radiology report enough if he wants the pictures?
    - Must we burn her MRI to a CD?
  askedInSpanish:
    - ¿El dentista tiene que darme mis radiografías?
    - ¿Hay que entregarle las placas de rayos X al paciente?
    - ¿Puedo pedir las imágenes de la resonancia y no solo el informe?
  followUps:
    - What about X-rays?
    - Does that include the images?
    - X-rays too?
    - What about the scans?
  keywords: [X-rays, radiographs, MRI, CT scan, DICOM, films, diagnostic images, clinical photos]
  answer: >-
    Patients have a right to copies of X-rays, scans and clinical photos that you keep in their
    records or use to make decisions about them, as part of the designated record set. Giving only
    the written report is not enough if they ask for the images. Provide the format requested, such
    as the original digital files, if you can readily produce it, and agree on a disc or download
    when files are too large to email. You need not give up original films. The usual 30-day
    deadline applies. You may charge a reasonable, cost-based fee for copying and media, but you may
    not make release depend on payment for the imaging itself.
  citations: ["164.524(a)(1)", "164.524(c)(2)", "164.524(c)(4)", "164.501"]

- id: access-originals
  question: Do we have to give a patient the original chart or original X-ray films?
  alsoAsked:
    - Must we hand over original films?
    - Can I take the original file home?
    - A patient is demanding her actual paper chart, not a copy. Can we keep it?
    - A man wants to walk out with his actual folder. Do we let him?
    - She says she paid for the X-ray films, so they belong to her. Must we give up the originals?
    - A family moving overseas asked for the real paper charts instead of photocopies. Can we say no?
    - A patient wants our only set of films, and we'd have nothing left. Can we give duplicates?
    - Originals or copies?
    - Can she take the physical chart?
    - Do we keep the real films?
    - Is a photocopy enough if he wants the original?
    - Must we surrender the actual file?
  askedInSpanish:
    - ¿Tenemos que entregarle al paciente el expediente original?
    - ¿Me puedo llevar las placas originales de rayos X?
    - La paciente exige el récord original y no una copia, ¿hay que dárselo?
  followUps:
    - Can they take the original?
    - Do we keep the originals?
    - Does she get the original?
    - Can we keep the real one?
  keywords: [original chart, original films, originals, copy versus original]
  answer: >-
    HIPAA does not make you hand over the original chart or films: a patient's right is to inspect
    the records and get a copy. Keep the originals, since state law usually makes you retain them
    and decides who owns them. Provide the copy within 30 days, in the format the patient asks for
    if you can readily produce it, for no more than a reasonable, cost-based fee. A patient may also
    look at the originals in your office free of charge. Mammograms are an exception under a
    separate federal law, which requires a facility to transfer the originals on request.
  citations: ["164.524(a)(1)", "164.524(c)(1)", "164.524(c)(2)(i)", "164.524(c)(4)"]

- id: access-old-and-outside-records
  question: Must we provide old records and records that came from other providers?
  alsoAsked:
    - Can we release notes that another doctor sent us?
    - How far back can I request my chart?
    - Do archived files fall under the right of access?
    - The specialist's report is stamped do not re-release. Can the patient have it?
    - Does access cover information created before HIPAA?
    - My doctor says she can only give me what her own office wrote. Is that right?
    - Part of the chart came from a previous provider. Does the patient get that part too?
    - Do we include outside reports and hospital notes in a patient's copy?
    - Her chart has letters from her previous dentist. Do those go in her copy?
    - A hospital report in his file is stamped "do not re-release." Can he still have it?
    - A patient wants notes from 2009 that are stuck in our old software. Must we dig them out?
    - Half her file is boxed up in a storage unit. Does she get that part too?
    - Include the specialist's letters in his copy?
    - Do we only give what our doctor wrote?
    - How far back can a patient ask?
    - Are archived charts included?
    - Outside labs part of her copy?
  askedInSpanish:
    - ¿Hay que entregar los informes que nos mandó otro médico?
    - ¿Puedo pedir mi historia clínica de hace muchos años?
    - ¿El paciente tiene derecho a los récords que están archivados?
  followUps:
    - How far back do we have to go?
    - What about notes from other doctors?
    - Even stuff from other doctors?
    - What about the really old notes?
  keywords: [outside records, other providers' notes, archived records, old chart, re-release, how far back]
  answer: >-
    A patient's right to their records covers whatever you still keep in their medical and billing
    files, no matter how old it is or who wrote it. HIPAA calls this the designated record set. It
    includes archived charts, data in a former software system, and reports from other providers
    that you filed or use for decisions. A stamp forbidding re-release does not cancel the patient's
    own right. You need not fetch records you never had or recreate ones lawfully destroyed. If you
    do not have what was requested, say so in writing within 30 days, and if you know who does have
    it, you must tell the patient where to ask.
  citations: ["164.524(a)(1)", "164.501", "164.524(d)(3)"]

- id: access-records-not-held
  question: What do we do when a patient asks for records that we do not have?
  alsoAsked:
    - The chart was already destroyed. What do we tell the patient?
    - Someone wants records from the doctor who had this office before us, and we never got them.
    - We can't find the file that a patient requested. What now?
    - A woman wants her chart from 1998, and we shredded it long ago. What do we tell her?
    - He wants records we never had.
  askedInSpanish:
    - ¿Qué le decimos al paciente si ya no tenemos su récord?
    - Nos piden un expediente que ya fue destruido, ¿qué hacemos?
    - No encontramos la historia clínica que pidió el paciente
  followUps:
    - What if we don't have them anymore?
    - What if we can't find it?
  keywords: [records not held, chart destroyed, no records found, missing chart]
  answer: >-
    If you do not have the records a patient asks for, say so in writing within 30 days, and if you
    know who does have them, you must tell the patient where to ask. You need not fetch records you
    never had or recreate ones that were lawfully destroyed. First check archives, former software
    systems and vendors that store records for you, because those still count as yours. Provide
    whatever part you do have. If a chart that you should have is missing, treat that as an
    incident: search, record what you find and assess it as a possible breach.
  citations: ["164.524(d)(3)", "164.524(b)(2)(i)", "164.524(a)(1)", "164.402"]

- id: access-held-by-vendor
  question: Who answers a patient's request when a vendor holds the records?
  alsoAsked:
    - Must a business associate give individuals access to their PHI?
    - A patient contacted our software company directly for her data. What should it do?
    - Can we send people to our copy service instead of handling requests?
    - We're a vendor and got a request to correct a record. Do we respond?
    - Our release-of-information company is slow. Are we responsible?
    - Does the right of access reach files kept by our billing service?
    - Can I get my information from the company that stores my doctor's charts?
    - Do BAs have to help with amendments and accountings?
  askedInSpanish:
    - ¿Quién responde al paciente si el expediente lo tiene un proveedor externo?
    - La compañía de copias se demora con los récords, ¿es culpa nuestra?
    - ¿Un socio comercial tiene que darle su historia clínica al paciente?
  followUps:
    - What if our vendor has them?
  keywords: [records held by vendor, copy service, release of information company, forward the request, business associate access duty, vendor-held data]
  answer: >-
    The practice remains responsible for a patient's request even when a vendor holds the records or
    processes requests. The business associate agreement must require the vendor to make information
    available for access, amendment and accountings of disclosures. It can have the vendor answer
    patients directly or pass requests to you, so a vendor should check its contract and act at
    once. Vendors also have a direct legal duty to supply what is needed for a patient's electronic
    copy. Handing a request to a vendor does not restart the 30-day access deadline or lift the fee
    limits. Identical information kept in two places need be produced only once.
  citations: ["164.504(e)(2)(ii)(E)", "164.502(a)(4)(ii)", "164.524(b)(2)(i)", "164.504(e)(2)(ii)(F)"]

- id: access-grounds-for-denial
  question: When may we deny a patient access to their records?
  alsoAsked:
    - Can a doctor refuse to give me my chart?
    - What are the exceptions to the right of access?
    - Which denials are unreviewable?
    - The patient is suing us. Can we withhold the file?
    - Can access be suspended during a clinical trial?
    - Do inmates have a right to copies?
    - Can we hold back something a relative told us in confidence?
    - What are valid reasons for turning down a records request?
    - Is there any time we can say no to a patient who wants their chart?
    - Is there any reason that lets us refuse a patient's request for her chart?
    - The doctor doesn't want to give a patient her chart because she might sue. Can he refuse?
    - Any legit reason to say no to a chart request?
  askedInSpanish:
    - ¿Cuándo podemos negarle el expediente a un paciente?
    - ¿Puede el médico negarse a darme mi historia clínica?
    - El paciente nos demandó, ¿igual hay que darle el récord?
  followUps:
    - Can we ever refuse?
    - Are there any exceptions?
  keywords: [deny access, grounds for denial, unreviewable, exceptions to access, litigation material, inmate, confidential source, research suspension]
  answer: >-
    You may deny a patient their records only on a few grounds that HIPAA lists. No review is owed
    for psychotherapy notes; material prepared for a legal proceeding; copies that would endanger
    safety or security in a prison; treatment research in progress, if the patient agreed to wait;
    certain federal Privacy Act records; or information that would expose a non-provider source who
    was promised confidentiality. A licensed professional may also deny access, subject to review,
    if it is reasonably likely to endanger someone's life or physical safety or, in limited cases,
    cause substantial harm. A lawsuit does not shield the ordinary chart. Put any denial in writing,
    normally within 30 days, and release everything else.
  citations: ["164.524(a)(2)", "164.524(a)(3)", "164.524(a)(1)", "164.524(d)(1)"]

- id: access-denial-for-harm
  question: Can we withhold records that might upset or harm the patient?
  alsoAsked:
    - The doctor thinks reading the chart would distress her. Can we say no?
    - What are the reviewable grounds for denial?
    - Can my provider decide that seeing my file is bad for me?
    - May we refuse access if we fear suicide or violence?
    - Is emotional harm enough to deny a request?
    - Who decides that access would be dangerous?
    - Can we redact details about another person named in the record?
    - What if giving the chart to a guardian would put the patient at risk?
    - The doctor fears a patient will be crushed by what's in her notes. Can we hold them back?
    - Withhold the chart if it'll freak him out?
  askedInSpanish:
    - ¿Podemos negar el expediente si leerlo le puede hacer daño al paciente?
    - El doctor cree que la paciente se va a alterar al ver su récord, ¿se lo damos?
    - ¿Se puede retener la historia clínica por riesgo de suicidio?
  followUps:
    - What if it would upset them?
  keywords: [endanger life or physical safety, substantial harm, emotional distress, reviewable denial, professional judgment, harm exception]
  answer: >-
    You may not withhold records merely because they could upset or confuse the patient. A licensed
    health care professional must judge that access is reasonably likely to put someone's life or
    physical safety in danger, whether the patient's or another person's. HHS guidance says
    emotional harm is not enough and expects such denials to be rare. A lower test, likely
    substantial harm, applies in two cases: harm to another person mentioned in the record who is
    not a provider, and harm from giving access to a personal representative. Withhold only the part
    that poses the risk, explain in writing, and offer review by a professional who was not
    involved.
  citations: ["164.524(a)(3)", "164.524(a)(3)(i)", "164.524(a)(4)", "164.524(d)(1)"]

- id: access-mental-health-records
  question: Can patients see their mental health records and therapy notes?
  alsoAsked:
    - Do I have a right to my therapist's notes?
    - Are psychotherapy notes excluded from the right of access?
    - A client wants her entire counseling file. What must we give her?
    - Can my psychiatrist refuse to show me my diagnosis and treatment plan?
    - Do progress notes in the EHR have to be released to the client?
    - May a therapist choose to share process notes with the patient?
    - Can we refuse all behavioral health record requests?
    - Can I read what my psychologist wrote about our sessions?
    - A patient wants the notes about her anxiety visits. Does she get those too?
    - Can he read his psych records?
  askedInSpanish:
    - ¿Tengo derecho a ver las notas de mi terapeuta?
    - ¿Hay que entregarle al paciente su expediente de salud mental?
    - ¿Puede el psiquiatra negarme mi récord?
  followUps:
    - What about therapy notes?
  keywords: [therapy notes, counseling file, psychiatric records, progress notes, process notes, access to psychotherapy notes, behavioral health]
  answer: >-
    Patients have the same right to mental health records as to other records, except for
    psychotherapy notes. That term is narrow: a mental health professional's notes on what was said
    in counseling, kept apart from the rest of the chart. Diagnoses, medications, session times,
    test results, treatment plans and progress summaries are not psychotherapy notes, and neither is
    anything written in the regular chart. Those must be provided, normally within 30 days, unless
    another ground applies, such as likely danger to life or physical safety. A therapist may choose
    to share psychotherapy notes, and some state laws give patients a right to them. If you withhold
    them, say so in writing.
  citations: ["164.524(a)(1)(i)", "164.501", "164.524(a)(2)(i)"]

- id: access-denial-letter-and-review
  question: What must we do when we deny a request for records?
  alsoAsked:
    - What goes in an access denial letter?
    - Can I appeal when my provider refuses to release my chart?
    - Who reviews a denial of access?
    - Is it enough to tell the patient no over the phone?
    - If part of the file is withheld, do we send the rest?
    - How does a second opinion on a denial work in a solo practice?
    - Is the reviewing official's decision binding?
    - Am I owed a written explanation for being turned down?
    - The doctor decided to withhold part of a chart. What goes in the letter to the patient?
    - Can we turn down a records request by phone?
  askedInSpanish:
    - ¿Qué debe decir la carta cuando negamos un expediente?
    - Me negaron mi historia clínica, ¿puedo apelar?
    - ¿La negativa a dar el récord tiene que ser por escrito?
  followUps:
    - What do we send them if we refuse?
    - Can they appeal?
  keywords: [denial letter, written denial, reviewing official, appeal, review rights, partial denial]
  answer: >-
    When you deny a request for records, you must send a plain-language written denial within the
    30-day deadline, or a properly extended one. State the reason, any right to review and how to
    use it, and how to complain to you or HHS, with your contact's name or title and phone number.
    Release whatever the denial does not cover. Review is available when the denial rests on a
    professional's judgment about danger or harm. If the patient asks, promptly refer the matter to
    a licensed health care professional who had no part in the decision, from outside the practice
    if necessary. The reviewer must decide within a reasonable time. Promptly give the patient the
    result in writing, and follow it.
  citations: ["164.524(d)(2)", "164.524(d)(4)", "164.524(d)(1)", "164.524(a)(4)"]

- id: access-summary-instead
  question: Can we give a summary instead of the full record?
  alsoAsked:
    - The chart is enormous. Can we send just the highlights?
    - My doctor gave me a summary when I asked for everything. Is that allowed?
    - May we charge for writing a narrative of the patient's care?
    - Do we have to explain codes and abbreviations in the record?
    - Can we ask a patient to narrow a request for the entire file?
    - Does minimum necessary limit what the patient gets?
    - When may a covered entity substitute a summary for access?
    - Can we provide only the last two years of visits?
    - Her chart is 600 pages. Can we give her a one-page recap instead?
    - Can we just hand him the highlights?
  askedInSpanish:
    - ¿Podemos dar un resumen en vez del expediente completo?
    - Pedí todo mi récord y solo me dieron un resumen, ¿es correcto?
    - La historia clínica es enorme, ¿podemos mandar solo una parte?
  followUps:
    - Can we just send a summary?
  keywords: [summary of records, explanation, narrative, full record, narrow the request, large chart, abstract]
  answer: >-
    You may give a summary in place of the records only if the patient agrees in advance to both the
    summary and any fee for it. The same goes for an explanation added to the records. HIPAA does
    not oblige you to write either one. You may talk with the patient about which dates or documents
    they really need, and that often saves work on both sides. But if they want the whole record,
    you must provide it within the usual 30 days, however large it is. The minimum necessary
    standard does not apply to information you give patients about themselves.
  citations: ["164.524(c)(2)(iii)", "164.524(c)(3)(i)", "164.524(c)(4)(iv)", "164.502(b)(2)(ii)"]

- id: access-request-ignored
  question: What can I do if my provider will not give me my records?
  alsoAsked:
    - I asked for my chart two months ago and heard nothing.
    - The office keeps stalling on my records request. Who can help?
    - How do I enforce my right of access?
    - They sent only part of my file and won't return my calls.
    - Is ignoring a request for copies a HIPAA violation?
    - Where do I turn when a hospital misses the 30 days?
    - My dentist keeps giving me the runaround about my file.
    - What are my options when a clinic won't hand over my information?
  askedInSpanish:
    - Mi médico no me quiere dar mi expediente, ¿qué hago?
    - Pedí mi récord hace dos meses y no me contestan
    - ¿Dónde me quejo si la clínica no me entrega mi historia clínica?
  followUps:
    - What if they won't give them to me?
    - What if I never hear back?
  keywords: [request ignored, no response, stalling, late records, incomplete records, enforce access, runaround]
  answer: >-
    If a provider will not give you your records, ask again in writing and then complain to HHS. A
    provider covered by HIPAA owes you the records, a written denial or a written notice of delay
    within 30 days of your request. A delay may add no more than 30 days. Write to the office's
    privacy contact, listed in its privacy notice, giving the date of your request and what is
    missing. Keep copies. You can also file a written complaint with the HHS Office for Civil
    Rights, generally within 180 days of when you knew or should have known of the problem. Your
    state licensing board may help too. The provider may not retaliate against you.
  citations: ["164.524(b)(2)", "160.306(b)", "164.530(d)(1)", "164.530(g)"]
