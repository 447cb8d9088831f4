- id: accounting-of-disclosures
  question: What is an accounting of disclosures?
  alsoAsked:
    - Can I find out who my doctor has shared my information with?
    - A patient wants a list of everyone we released her records to. Must we provide it?
    - How many years does an accounting go back?
    - Do we need to keep a disclosure log?
    - What is the right to an accounting?
    - How do I request a history of where my records were sent?
    - Must a covered entity track releases of PHI?
    - Can someone ask for a disclosure report covering only last year?
    - A patient asks for a history of who has received her information. Must we provide it?
    - A patient wants a list of every outside place we've sent her information. Do we owe her one?
    - He asked who we've shared his file with.
  askedInSpanish:
    - ¿Qué es un informe de divulgaciones?
    - ¿Puedo saber con quién ha compartido el médico mi información?
    - Un paciente pide la lista de a quién le hemos enviado su récord, ¿hay que dársela?
    - ¿Tenemos que llevar un registro de divulgaciones?
  followUps:
    - How far back does it go?
    - How long do we keep the log?
  keywords: [accounting of disclosures, disclosure log, list of disclosures, six years, disclosure history, tracking releases]
  answer: >-
    An accounting of disclosures is a written list of certain times that you or your business
    associates shared a patient's information with outsiders. A patient may request one covering up
    to the past six years. It leaves out most routine sharing, including treatment, payment,
    operations and anything the patient authorized. What remains is mainly legal and public-interest
    disclosures, plus improper ones. You have 60 days to respond, with one 30-day extension
    possible, and the first list in any 12 months is free. Log these disclosures as they happen.
    Keep the log, each accounting you provide and the responsible person's title on file for at
    least six years.
  citations: ["164.528(a)(1)", "164.528(a)(3)", "164.528(c)", "164.528(d)"]

- id: accounting-what-to-log
  question: Which disclosures must be included in an accounting?
  alsoAsked:
    - Do we have to log releases for treatment or billing?
    - What is exempt from the accounting requirement?
    - Do reports to the health department go on the disclosure log?
    - Must we track records sent under a signed authorization?
    - Does a misdirected fax have to be accounted for?
    - Should subpoena responses be recorded in the log?
    - Why doesn't my accounting show my insurance claims?
    - Are oral or incidental disclosures subject to accounting?
    - Do I have to write down every referral and claim in the disclosure log?
    - Does a CPS report go in the log?
  askedInSpanish:
    - ¿Qué divulgaciones hay que anotar en el registro?
    - ¿Se apunta en el log cada vez que mandamos récords al seguro?
    - ¿Un fax enviado por error va en el informe de divulgaciones?
  followUps:
    - What has to be on it?
    - What can we leave off?
    - Do referrals count?
  keywords: [accountable disclosures, accounting exceptions, what to log, exempt from accounting, log entries, trackable disclosures]
  answer: >-
    An accounting must list every disclosure, spoken, written or electronic, except exempt ones such
    as those for treatment, payment or operations or under an authorization. Typical entries are
    public health and abuse reports, responses to subpoenas or police, oversight audits, workers'
    compensation disclosures required by law, research without authorization, and mistakes such as a
    misdirected fax. Your business associates' disclosures count too. You may also leave out
    disclosures to the patient, to people involved in care or through a facility directory, and
    incidental ones. The same goes for limited data sets, national security disclosures, and certain
    disclosures to prisons or police about a person in custody.
  citations: ["164.528(a)(1)", "164.528(b)(1)"]

- id: accounting-contents
  question: What details must an accounting of disclosures contain?
  alsoAsked:
    - What columns should our disclosure log have?
    - Do we have to list the recipient's address and the purpose?
    - How do we account for repeated reports to the same agency?
    - Is there a shortcut for large research studies in an accounting?
    - What will the disclosure list I requested tell me?
    - Is there a required format for the accounting?
    - What should we write down each time we make a reportable release?
    - Can recurring disclosures be summarized in one entry?
  askedInSpanish:
    - ¿Qué datos debe llevar el informe de divulgaciones?
    - ¿Qué columnas necesita nuestro registro de divulgaciones?
    - ¿Qué anotamos en el log cada vez que revelamos información?
  followUps:
    - What do we write down for each one?
    - Is there a form for it?
  keywords: [accounting contents, log fields, date and recipient, purpose of disclosure, recurring disclosures, 50 or more individuals]
  answer: >-
    For each disclosure, the written accounting must give the date, the recipient's name and address
    if known, a short description of the information, and the purpose. A copy of the written request
    can sometimes stand in for the purpose. For repeated legal or public-interest disclosures to one
    recipient for one purpose, you may detail the first, then give the frequency or number and the
    last date. For research without authorization involving 50 or more people, you may instead
    describe the study, the data, the dates, and how to reach the sponsor and researcher. HIPAA
    prescribes no form, so a protected spreadsheet will do.
  citations: ["164.528(b)(2)", "164.528(b)(3)", "164.528(b)(4)"]

- id: accounting-deadline-and-fee
  question: How soon must we provide an accounting of disclosures, and may we charge for it?
  alsoAsked:
    - What is the deadline for a disclosure accounting?
    - Is the list of disclosures free?
    - A patient asks for an accounting every month. Can we bill for that?
    - Can we extend the time to prepare the accounting?
    - How long will I wait for the report of who received my information?
    - What fee applies to a second accounting in the same year?
    - How often is an individual entitled to an accounting at no cost?
    - Must we warn someone before charging for another disclosure report?
  askedInSpanish:
    - ¿Cuántos días hay para entregar el informe de divulgaciones?
    - ¿Podemos cobrar por la lista de divulgaciones?
    - ¿Se puede prorrogar el plazo para dar el registro de a quién se reveló la información?
  followUps:
    - How long do we have?
    - Can we charge for that?
    - Can we extend it?
  keywords: [accounting deadline, 60 days, free accounting, 12-month period, accounting fee, repeat request]
  answer: >-
    You have 60 days from the request to provide an accounting of disclosures, and the first one in
    any 12 months is free. You may take one extension of up to 30 days if, within the first 60, you
    tell the patient in writing why and when it will be ready. For further requests by the same
    person in those 12 months, you may charge a reasonable, cost-based fee, but only if you state it
    in advance and give them a chance to withdraw or narrow the request. Ask your business
    associates for their entries early, since their disclosures belong on the list too.
  citations: ["164.528(c)(1)", "164.528(c)(2)"]

- id: accounting-who-viewed-my-chart
  question: Can I find out which employees looked at my record?
  alsoAsked:
    - Do patients have a right to the audit log?
    - I think a nurse I know snooped in my chart. Can I get the names?
    - Does an accounting of disclosures show internal access?
    - A patient is demanding our EHR audit trail. Must we give it?
    - Is an access report required by HIPAA?
    - Can I see who has opened my electronic file?
    - Do we have to tell someone which staff viewed their information?
    - How do I check whether my ex who works at the hospital read my records?
    - A patient thinks our receptionist read her file and wants the names of everyone who opened it.
    - Must we hand a patient the audit trail?
  askedInSpanish:
    - ¿Puedo saber qué empleados abrieron mi expediente?
    - Un paciente exige el registro de auditoría de su récord, ¿hay que dárselo?
    - Creo que una enfermera miró mi historia clínica, ¿me dan los nombres?
  followUps:
    - Does it show which staff looked?
  keywords: [who viewed my chart, audit trail request, access report, internal access, names of staff, suspected snooping]
  answer: >-
    HIPAA does not give you a right to a list of the employees who opened your record. An accounting
    of disclosures covers certain sharing with outsiders, not viewing by staff, and system audit
    logs are generally not part of the records you are entitled to copy. Some organizations will
    share a report voluntarily. If you suspect snooping, write to the privacy official with the
    person's name and likely dates, and ask for the logs to be checked. The provider must document
    your complaint, and must notify you if it finds a reportable breach. You can also complain to
    the HHS Office for Civil Rights.
  citations: ["164.528(a)(1)", "160.103", "164.530(d)(1)", "164.404(a)(1)"]

- id: accounting-suspension
  question: Can police or regulators have a disclosure left out of a patient's accounting?
  alsoAsked:
    - A detective asked us not to tell the patient about his request. What about the accounting?
    - When must the right to an accounting be suspended?
    - Is an oral request to hold back a disclosure log entry enough?
    - How long can an oversight agency delay an accounting?
    - Will I be told if investigators obtained my records?
    - Could listing a disclosure tip off the subject of an investigation?
    - What must a suspension letter from law enforcement say?
    - Do we still log a release that an agency wants kept quiet?
  askedInSpanish:
    - ¿Puede la policía pedir que una divulgación no salga en el informe del paciente?
    - ¿Cuándo se suspende el derecho al informe de divulgaciones?
    - Un detective pidió que no incluyamos su solicitud en la lista que recibe el paciente, ¿se puede?
  followUps:
    - What if the police ask us to leave it off?
  keywords: [suspend accounting, temporary suspension, impede investigation, oral statement, 30 days, tip off]
  answer: >-
    You must temporarily leave a disclosure to a law enforcement official or health oversight agency
    out of an accounting if it tells you that listing it would be reasonably likely to impede its
    work. A written statement must say how long the suspension lasts, and you follow that period. If
    the statement is oral, record it and who made it, and suspend for no more than 30 days from that
    date unless a written one arrives in the meantime. Keep logging the disclosure, and give the
    patient the rest of the accounting on time. Once the suspension ends, the patient is entitled to
    that entry too.
  citations: ["164.528(a)(2)(i)", "164.528(a)(2)(ii)"]
