- id: minimum-necessary-standard
  question: What is the minimum necessary rule?
  alsoAsked:
    - How is a covered entity to decide what is the minimum necessary?
    - How much patient information is too much to share?
    - What does need-to-know mean under HIPAA?
    - Are we supposed to give out as little as possible?
    - Explain the minimum necessary standard with an example.
    - Does the least-information principle apply to vendors too?
    - Who decides how much of my record gets shared?
    - Do we have to limit PHI to what the task requires?
    - My trainer keeps saying to share only what's needed. What does that mean in practice?
    - What's the need-to-know rule?
  askedInSpanish:
    - ¿Qué es la regla del mínimo necesario?
    - ¿Cuánta información del paciente se puede compartir?
    - ¿Hay que dar solo los datos indispensables?
  followUps:
    - How much can we share?
  keywords: [minimum necessary, need to know, least information, limit PHI, reasonable efforts, oversharing]
  answer: >-
    The minimum necessary rule says you must make reasonable efforts to use, share or request only
    as much patient information as the purpose needs. An insurer questioning one claim, for example,
    should get the notes for that visit and not ten years of history. It binds covered entities and
    business associates. It does not apply to disclosures to a provider for treatment, to the
    patient, under an authorization, to HHS for enforcement, or where law or HIPAA compliance
    requires the information. You make the judgment, based on what is reasonable for your practice.
    Define what each job role may see, set standard limits for routine disclosures, and review
    unusual requests individually.
  citations: ["164.502(b)", "164.514(d)(1)"]

- id: minimum-necessary-exceptions
  question: When does the minimum necessary rule not apply?
  alsoAsked:
    - What are the exceptions to minimum necessary?
    - Do we have to trim records sent to another doctor for treatment?
    - Must we make a minimum necessary determination when the patient has signed an authorization?
    - Does the limit apply to legally required reports?
    - Are standard electronic claims exempt from minimum necessary?
    - Won't need-to-know restrictions get in the way of patient care?
    - Is there a limit on what HHS investigators may be given?
    - Which releases can go out unredacted?
    - I trim everything before it goes out. Are there times I don't have to?
    - When is minimum necessary off the table?
  askedInSpanish:
    - ¿Cuándo no aplica la regla del mínimo necesario?
    - ¿Hay que recortar el expediente que mandamos a otro médico?
    - ¿Cuáles son las excepciones a dar solo lo indispensable?
  followUps:
    - When does that limit not apply?
    - Does it apply when we send records to another doctor?
    - Does that cover treatment too?
    - Are there any exceptions?
  keywords: [minimum necessary exceptions, exempt, treatment exception, does not apply, standard transactions, unredacted]
  answer: >-
    The minimum necessary rule has six exceptions. It does not apply to disclosures to, or requests
    by, a provider for treatment; information given to the patient; uses and disclosures under a
    valid authorization; disclosures to HHS for HIPAA enforcement; uses and disclosures required by
    law; or those needed to comply with the HIPAA rules, such as required fields in a standard
    electronic claim. Some of these have their own boundaries: release only what the authorization
    describes or the law demands. The treatment exception does not remove the need for role-based
    access inside your practice, although your policy may give treating staff the full chart.
  citations: ["164.502(b)(2)", "164.502(b)(2)(i)", "164.502(b)(2)(iii)"]

- id: minimum-necessary-staff-access
  question: How much of a patient's record may each staff member see?
  alsoAsked:
    - Should the receptionist be able to read clinical notes?
    - Does the Privacy Rule require role-based access?
    - Can everyone in a three-person office have full chart access?
    - May our biller see diagnoses?
    - Who at my doctor's office is allowed to look at my file?
    - How do we document which employees need which information?
    - Do we have to redesign our software to limit internal use?
    - Can nurses view the whole chart?
    - Our receptionist can open every clinical note. Should she be able to?
    - There are three of us and everyone does everything. Can we all see the full chart?
    - The biller says she needs to read visit notes to code. Is that allowed?
    - We hired a college student just to book appointments. How much of the record should he see?
    - Can the front desk see diagnoses?
    - Does the scheduler need the whole chart?
    - Who on staff gets to read what?
    - Should hygienists see billing?
    - Can the office manager read clinical notes?
  askedInSpanish:
    - ¿Cuánto del expediente puede ver cada empleado?
    - ¿La recepcionista puede leer las notas clínicas?
    - ¿La persona de facturación puede ver los diagnósticos en el récord?
  followUps:
    - Can the front desk see all of it?
    - Even the front desk?
    - Does everyone here get to see it?
  keywords: [role-based access, job duties, receptionist access, biller, internal use, classes of workforce, who can see the chart]
  answer: >-
    Each staff member should see only what their job requires. This is the minimum necessary rule,
    applied through role-based access. You must identify the people or roles that need patient
    information, the kinds of information each needs, and any conditions on that access. Then make
    reasonable efforts to hold access to those limits. A simple table will do: schedulers see
    contact and appointment details, billers see codes and supporting notes, and clinicians see the
    chart of anyone they care for. In a very small office where people cover several jobs, broad
    access can be reasonable if your policy explains why. Having access never permits opening a
    record without a work reason.
  citations: ["164.514(d)(2)", "164.502(b)"]

- id: minimum-necessary-routine-and-unusual-disclosures
  question: Do we have to review every outgoing disclosure for minimum necessary?
  alsoAsked:
    - What is the difference between routine and non-routine disclosures?
    - Can we use a standard protocol for recurring releases?
    - How should we handle a one-off records request?
    - Is case-by-case review required for each claim attachment?
    - What goes in a minimum necessary policy for releases?
    - What criteria should staff apply to an unusual request?
    - Do we need to redact pages before sending them out?
    - Can we set a standard packet for common requests?
  askedInSpanish:
    - ¿Hay que revisar cada envío de récords para ver si es lo mínimo necesario?
    - ¿Podemos tener un protocolo fijo para las entregas de rutina?
    - ¿Cómo manejamos una solicitud de información poco común?
  keywords: [routine disclosures, non-routine, standard protocol, case-by-case review, release criteria, recurring, redaction]
  answer: >-
    Only unusual disclosures need individual review for minimum necessary, not routine ones. For
    each kind you make regularly, such as claim attachments or collection referrals, adopt a written
    protocol that limits what goes out to what is reasonably needed. Every other disclosure subject
    to the minimum necessary rule must be reviewed individually against criteria you have set in
    advance. Useful criteria are the purpose, the dates and conditions that relate to it, and
    whether a summary or redacted copy would serve. Name the person who makes these decisions, and
    keep a short note of what was sent and why.
  citations: ["164.514(d)(3)(i)", "164.514(d)(3)(ii)"]

- id: releasing-the-entire-record
  question: May we ever send a patient's entire medical record?
  alsoAsked:
    - Does the Privacy Rule forbid using or disclosing a whole chart?
    - The insurer asked for the complete file for one claim. Must we send it all?
    - Is it okay to send everything because sorting takes too long?
    - What justification is needed to release the full record?
    - My doctor sent my whole history when only one visit was relevant.
    - Can a specialist get the complete chart?
    - Do we need to explain each time the full file is used?
    - Is a request for all records too broad?
    - It's easier to hit "print all" than pick pages for a payer. Can I?
    - Okay to send the whole chart?
  askedInSpanish:
    - ¿Podemos mandar el expediente completo de un paciente?
    - El seguro pide todo el récord por una sola reclamación, ¿se lo damos entero?
    - ¿Hay que justificar el envío de toda la historia clínica?
  followUps:
    - Can we send the whole chart?
  keywords: [entire medical record, whole chart, complete file, specifically justified, all records, overbroad request]
  answer: >-
    You may send a patient's entire record only when the purpose truly calls for it or the minimum
    necessary rule does not apply. Where the minimum necessary rule applies, as with payment and
    operations, the whole record must be specifically justified as reasonably needed, and
    convenience is not a justification. HHS guidance says that for routine situations the
    justification can be written once in your policies. No justification is needed when the rule
    does not apply, such as sending the chart to a treating provider, giving it to the patient or
    following an authorization that covers the complete record. If a request looks broader than its
    purpose, ask the requester to narrow it.
  citations: ["164.514(d)(5)", "164.502(b)(2)"]

- id: relying-on-requesters-minimum-necessary
  question: Can we take a requester's word that they are asking for the minimum necessary?
  alsoAsked:
    - What is reasonable reliance?
    - Must we second-guess a health plan's records request?
    - A government official says all of this is needed. May we accept that?
    - Can we rely on our attorney's statement of what she needs?
    - May we trust an IRB's description of the data required?
    - What if we think another covered entity is asking for too much?
    - Who has the last word on how much is released?
    - Do we have to make our own determination for a health department request?
  askedInSpanish:
    - ¿Podemos confiar en que quien pide el récord está pidiendo solo lo necesario?
    - ¿Tenemos que cuestionar lo que solicita el plan de salud?
    - Un funcionario dice que necesita todo eso, ¿aceptamos su palabra?
  followUps:
    - Can we take their word that they need it all?
  keywords: [reasonable reliance, requester's representation, public official, another covered entity, second-guess, excessive request]
  answer: >-
    You may take a requester's word that they are asking for the minimum necessary in four cases, as
    long as doing so is reasonable in the circumstances. They are a public official who says the
    request is the minimum needed for a permitted public-interest disclosure; another covered
    entity; a professional on your staff or serving as your business associate who says it is the
    minimum needed for their services to you; and a researcher who supplies the documentation the
    rule requires. Reliance is optional. If a request seems excessive, you may question it and make
    your own decision. With anyone else, you must determine the minimum yourself.
  citations: ["164.514(d)(3)(iii)", "164.514(d)(3)(iii)(A)", "164.514(d)(3)(iii)(B)"]

- id: minimum-necessary-when-requesting
  question: Does minimum necessary limit what we ask other organizations for?
  alsoAsked:
    - Are there rules on requesting PHI from another covered entity?
    - Can our billing office ask the hospital for the complete chart?
    - May a health plan demand more records than it needs?
    - Do we need a policy for our own outgoing records requests?
    - Can we ask a previous doctor for everything?
    - Should our request form default to any and all records?
    - Is over-requesting a HIPAA violation?
    - How do we scope a request for an audit or appeal?
  askedInSpanish:
    - ¿El mínimo necesario aplica a lo que nosotros pedimos?
    - ¿Podemos pedirle todo el expediente al médico anterior?
    - ¿Facturación puede solicitar el récord completo al hospital?
  keywords: [requesting records, outgoing request, over-requesting, request form, ask for records, scope of request]
  answer: >-
    The minimum necessary rule limits what you ask others for, unless you need the information to
    treat the patient. When you request patient information from another covered entity or a
    business associate, ask only for what the purpose reasonably needs. Use standard protocols for
    requests you make regularly, and review other requests individually against set criteria. Asking
    for a whole record needs a specific justification. Health plans are bound by the same limits
    when they ask you. You may ask a former doctor for the complete chart to care for a patient. Add
    date ranges and record types to your request form.
  citations: ["164.514(d)(4)", "164.502(b)"]

- id: verifying-identity-and-authority
  question: How must we verify someone who asks for patient information?
  alsoAsked:
    - What are the Privacy Rule's verification requirements?
    - How do we know a caller is really the patient?
    - Does HIPAA require photo ID before releasing information?
    - Are name and date of birth enough over the phone?
    - Someone says she is calling from a doctor's office. How do we check?
    - Why does the clinic quiz me with security questions?
    - A faxed records request looks suspicious. What should we do?
    - Can we rely on documents that appear valid?
    - A caller says she's from a doctor's office I've never heard of and wants records. How do I check?
    - Someone claiming to be with the insurance company wants patient details. How do I know it's real?
    - We got a fax asking for a chart, and the letterhead looks homemade. What should I do?
    - I have a funny feeling about the man on the phone asking for information. Can I call him back?
    - How do I know callers are who they say?
    - Is caller ID enough proof?
    - Must outside requesters show a license?
    - How do we spot a fake records request?
    - What do I ask to vet a caller?
  askedInSpanish:
    - ¿Cómo verificamos la identidad de quien pide información de un paciente?
    - ¿Basta con nombre y fecha de nacimiento por teléfono?
    - ¿Hay que pedir identificación con foto antes de dar datos?
  followUps:
    - How do we know it's really them?
    - Do we have to check ID?
    - How do I know it's really them?
    - Should I call back to check?
  keywords: [verify identity, verification, photo ID, date of birth, caller authentication, impostor, call back, proof of authority]
  answer: >-
    Before disclosing, you must verify a requester's identity and authority, unless you already know
    both, and collect any documents or statements that the particular disclosure depends on. HIPAA
    does not prescribe a method or demand photo ID. Reasonable options include checking ID in
    person, asking a caller for several details on file, or calling an office back at a number you
    looked up yourself. You may rely on paperwork that appears valid when that reliance is
    reasonable. For family and friends involved in care, professional judgment is enough, and for
    serious threats, good faith is. Write your method down and avoid making it a barrier for
    patients.
  citations: ["164.514(h)(1)", "164.514(h)(2)(i)", "164.514(h)(2)(iv)"]

- id: verifying-public-officials
  question: How do we confirm that a government official's request is genuine?
  alsoAsked:
    - Is a badge enough proof that someone is a police officer?
    - What may we rely on to verify a public official's identity and authority?
    - A caller claims to be from the health department. How can we be sure?
    - Is agency letterhead sufficient?
    - A contractor says he is collecting records for the state. What should he show?
    - Can an investigator state legal authority orally?
    - What credentials should we ask an agent for?
    - Someone phoned saying he is a detective. Should we believe him?
    - A man says he's with the state but only showed a business card. How do I check?
    - How do I know the agent on the phone is real?
  askedInSpanish:
    - ¿Cómo confirmamos que quien pide récords es de verdad un funcionario?
    - ¿Basta con que el policía enseñe la placa para identificarse?
    - Llamó alguien que dice ser del departamento de salud, ¿cómo lo comprobamos?
  followUps:
    - How do we know he is really an officer?
  keywords: [badge, credentials, government letterhead, public official, legal authority, government contractor, verify officer]
  answer: >-
    To confirm a government official's request, check two things: who the official is and what
    authority supports the request. For identity, you may reasonably rely on a badge or credentials
    shown in person, or a request on government letterhead. A contractor should have an agency
    letter, contract or similar proof. For authority, you may reasonably rely on a written statement
    of the legal basis, an oral one if writing is impracticable, or a warrant, subpoena or order
    from a court, grand jury or administrative tribunal. For phone requests, call back through the
    agency's published number. Proof of identity alone does not entitle anyone to records, because a
    Privacy Rule permission must still apply.
  citations: ["164.514(h)(2)(ii)", "164.514(h)(2)(iii)", "164.514(h)(1)"]
