- id: court-orders
  question: What do we do with a court order for patient records?
  alsoAsked:
    - May a covered entity disclose PHI in response to a judge's order?
    - Do we need the patient's consent if the court has ordered release?
    - How is a court order different from a subpoena?
    - Can a judge make my doctor turn over my chart?
    - An administrative law judge ordered us to produce a file.
    - The family court ordered a parent's records in a custody case.
    - How much do we send under a signed order?
    - What if the order seems too broad?
    - A family court judge signed an order for a child's chart. Do we need the parents' okay?
    - We received a paper signed by a judge demanding two years of notes. Do we send the whole file?
    - A magistrate ordered us to produce X-rays, and the patient is furious. Must we comply?
    - An order from a judge in another state came in today's mail. What should we do?
    - Judge says hand over the chart. Do we?
    - Is a judge's signature enough?
    - Must we warn the patient about a court order?
    - Court ordered the records. No release needed?
    - How do I tell it's a real court order?
  askedInSpanish:
    - Recibimos una orden del juez pidiendo un expediente, ¿qué hacemos?
    - ¿Hace falta el permiso del paciente si hay una orden judicial?
    - ¿La corte puede obligar a mi médico a entregar mi récord?
  followUps:
    - What if a judge signed it?
    - And with a court order?
    - And if a judge signed it?
    - Just what the judge listed?
  keywords: [court order, judge, administrative tribunal, ordered to produce, expressly authorized, custody case, signed order]
  answer: >-
    Follow a judge's order: you may release the records that a court or administrative tribunal
    orders, without the patient's authorization and without notifying them. Release only what the
    order expressly covers, to the recipient it names. Confirm that it really is an order, signed by
    a judge or similar officer, because a subpoena signed by an attorney or clerk has extra
    conditions. If it seems too broad, comes from another state or covers substance use disorder
    program records or privileged therapy records, ask a lawyer before the deadline instead of
    ignoring it. Keep a copy and log the release for the patient's accounting of disclosures.
  citations: ["164.512(e)(1)(i)", "164.512(a)(1)", "164.514(h)(2)(iii)(B)"]

- id: subpoena-without-court-order
  question: How should we respond to a subpoena for patient records?
  alsoAsked:
    - We were served a subpoena signed by an attorney. Can we send the chart?
    - May a provider that is not a party disclose PHI in response to a discovery request?
    - Is a subpoena duces tecum enough under HIPAA?
    - Can my ex's divorce lawyer subpoena my medical records?
    - A process server dropped off a demand for records in a lawsuit.
    - Does a clerk-issued subpoena count as a court order?
    - What steps come before producing files in a civil case?
    - We got a subpoena in the mail. Do we just send the records?
    - Must we turn over the chart as soon as an attorney subpoenas it?
    - We were served with a subpoena signed by an attorney, not a judge. Do we comply?
    - Do we have to respond to a subpoena?
    - A process server dropped off papers from a divorce lawyer demanding a patient's chart. No judge signed. Now what?
    - We got a subpoena duces tecum in the mail for a car wreck case. Can I just copy the file?
    - A records retrieval company faxed a subpoena stamped by the clerk. Is that enough?
    - A law firm subpoenaed dental records and wants them by Friday. What has to come with it?
    - Just got served for a chart. Help?
    - Is a lawyer's subpoena good enough?
    - Subpoena came with no release attached.
    - "Custody case subpoena from an attorney: send the records?"
    - What do I check on a subpoena?
  askedInSpanish:
    - Nos llegó una citación de un abogado pidiendo récords, ¿los mandamos?
    - ¿Cómo respondemos a un subpoena de expedientes médicos?
    - ¿Basta un citatorio sin firma del juez para entregar la historia clínica?
  followUps:
    - What if they send a subpoena?
    - What if only the attorney signed it?
    - What if only a lawyer signed it?
    - Do we just send it, then?
  keywords: [subpoena, subpoena duces tecum, discovery request, attorney-issued, lawsuit, served, civil case, satisfactory assurances]
  answer: >-
    A lawyer's or clerk's subpoena in a lawsuit is not enough by itself to release records, unless a
    judge signed it or a court order comes with it. Before releasing records, you need satisfactory
    assurances, in writing with supporting documents, that the requester made reasonable efforts
    either to notify the patient, with time to object, or to obtain a qualified protective order.
    You may instead make those efforts yourself, or get the patient's signed authorization. Then
    send only the minimum necessary within what the subpoena asks for, and log it unless the patient
    authorized it. Never ignore it. If the conditions are not met, have a lawyer object before the
    deadline. State privilege laws may require more.
  citations: ["164.512(e)(1)(ii)", "164.512(e)(1)(vi)", "164.512(e)(1)(iii)"]

- id: ignoring-a-subpoena
  question: Can we ignore a subpoena because of HIPAA?
  alsoAsked:
    - Can we ignore a subpoena that has no patient release attached?
    - Is it okay to just not answer a subpoena that is missing the paperwork?
    - Does HIPAA excuse us from responding to a subpoena?
    - Can we throw out a subpoena that no judge signed?
    - The doctor says to stick the subpoena in a drawer because of HIPAA. Can we?
    - Can we blow off a subpoena?
  askedInSpanish:
    - ¿Podemos ignorar un subpoena por HIPAA?
    - La citación no trae autorización del paciente, ¿la dejamos sin contestar?
    - ¿Se puede no responder a un citatorio que no firmó un juez?
  followUps:
    - Can we just ignore it?
  keywords: [ignore subpoena, object, contempt, deadline, motion to quash, not respond]
  answer: >-
    No, never ignore a subpoena, even one that does not let you release the records yet. HIPAA
    limits what you may send, but court rules still expect a response, and silence can bring
    sanctions. Note the deadline and call your lawyer. For a subpoena in a lawsuit with no court
    order, ask the sender for the patient's signed authorization, or for satisfactory assurances: a
    written statement and documents showing that the patient was notified and the time to object has
    passed, or that a qualified protective order was agreed or requested. You may instead notify the
    patient yourself. If none of that is in place in time, have your lawyer object, and hold the
    records.
  citations: ["164.512(e)(1)(ii)", "164.512(e)(1)(vi)", "164.512(e)(1)(iii)"]

- id: subpoena-notice-to-patient
  question: What proof do we need that the patient was told about a subpoena?
  alsoAsked:
    - What are satisfactory assurances of notice?
    - The lawyer says on the phone that the patient knows. Is that enough?
    - Can we notify the patient of the subpoena ourselves?
    - How long must we wait for objections?
    - The patient filed a motion to quash. Do we hold the records?
    - Is notice to the patient's attorney sufficient?
    - I got a letter saying my records are being subpoenaed. Can I object?
    - Can the subpoena itself show that notice was given?
    - The paralegal swears the patient knows about the subpoena. Is her word enough?
    - What shows he had a chance to object to the subpoena?
  askedInSpanish:
    - ¿Qué prueba necesitamos de que se le avisó al paciente del subpoena?
    - El abogado dice por teléfono que el paciente ya sabe de la citación, ¿es suficiente?
    - ¿Cuánto hay que esperar por si el paciente se opone al citatorio?
  followUps:
    - How do we know the patient was notified?
    - What if the patient objects to the subpoena?
    - Does the patient have to be notified?
  keywords: [satisfactory assurances, notice to patient, time to object, motion to quash, proof of service, written statement]
  answer: >-
    As proof that the patient was told about a subpoena, you need a written statement and supporting
    documents from the requester showing three things, which the rule calls satisfactory assurances.
    They tried in good faith to give the patient written notice, or mailed it to the last known
    address if the patient's location is unknown. The notice said enough about the case for the
    patient to object to the court. And the time to object has passed, with no objection filed or
    with all objections resolved in a way that allows the release. HIPAA sets no number of days, so
    court rules control. A phone assurance is not enough. You may give equivalent notice yourself.
    Hold the records while an objection is pending.
  citations: ["164.512(e)(1)(iii)", "164.512(e)(1)(vi)", "164.512(e)(1)(ii)(A)"]

- id: qualified-protective-order
  question: What is a qualified protective order?
  alsoAsked:
    - What must a HIPAA protective order say?
    - The attorney sent a stipulated confidentiality order with the subpoena. Is that sufficient?
    - Does the judge have to sign the protective order before we produce?
    - What is a QPO?
    - What happens to my medical records after the lawsuit ends?
    - Do we still need to notify the patient if there is a protective order?
    - Must litigants return or destroy PHI?
    - What documents show that a protective order was requested?
    - The subpoena's cover letter mentions a QPO. What is that?
    - What must the lawyers' protective order say?
  askedInSpanish:
    - ¿Qué es una orden de protección calificada?
    - El abogado mandó una orden de confidencialidad con la citación, ¿basta con eso?
    - ¿Qué tiene que decir la orden protectora para entregar expedientes en un pleito?
  followUps:
    - What if there is a protective order?
  keywords: [qualified protective order, QPO, stipulation, return or destroy, litigation only, confidentiality order]
  answer: >-
    A qualified protective order is a court or tribunal order, or an agreement between the parties
    to a case, that does two things. It bars the parties from using or disclosing the patient
    information for anything but that proceeding. And it requires them to return or destroy the
    information, including all copies, when the proceeding ends. You may answer a subpoena without
    notice to the patient if the requester gives you satisfactory assurances: a written statement
    and documents showing that the parties agreed to such an order and presented it to the court, or
    that the requester has asked the court for one. Check for both terms before releasing anything.
  citations: ["164.512(e)(1)(v)", "164.512(e)(1)(iv)"]

- id: attorney-requests-without-subpoena
  question: May we give records to a lawyer who simply asks for them?
  alsoAsked:
    - A law firm sent a letter of representation requesting the chart.
    - Can the patient's own attorney have the chart without a signed release?
    - Opposing counsel wants an informal chat with our doctor.
    - Can my personal injury lawyer get my records without my signature?
    - A private investigator is asking about a patient.
    - Is an attorney a personal representative under HIPAA?
    - A paralegal called for dates of treatment and billing.
    - Can a public defender get a client's file with just a phone call?
    - Can we release records to an attorney?
    - A paralegal called saying her firm represents our patient and needs the chart today. Nothing's signed. Can I?
    - We got a letter of representation from a billboard injury firm, with no release. Send the records?
    - A private investigator working for a law office stopped by with questions about a patient. Do we answer?
    - The husband's divorce attorney wants a quick chat about her visits. Is that okay?
    - Lawyer's on the phone wanting the file.
    - Is law firm letterhead enough?
    - He says he's her attorney. Good enough?
    - Can a legal assistant get treatment dates just by asking?
    - Attorney emailed for records, no paperwork.
  askedInSpanish:
    - ¿Podemos darle el expediente a un abogado que solo mandó una carta?
    - Llamó un bufete pidiendo el récord de un paciente, ¿se lo damos sin firma?
    - ¿El abogado del paciente puede sacar la historia clínica sin autorización?
  followUps:
    - What if a lawyer just asks for it?
    - Even if it's her own attorney?
    - Even if it's her own lawyer?
    - What if they only sent a letter?
  keywords: [attorney request, law firm, letter of representation, personal injury, opposing counsel, private investigator, paralegal]
  answer: >-
    No, you may not give records to a lawyer who simply asks by letter or phone, even one who
    represents the patient. Being someone's attorney does not make them a personal representative.
    You need the patient's valid authorization, the patient's own signed request directing a copy to
    the lawyer, a court order, or a subpoena that meets HIPAA's conditions. The same goes for
    paralegals, private investigators and informal conversations with the other side's counsel.
    Until you have one of these, do not confirm that the person is a patient. Once you do, release
    only what the document covers.
  citations: ["164.508(a)(1)", "164.512(e)(1)", "164.514(h)(1)"]

- id: attorney-with-signed-authorization
  question: May we send records to a lawyer who has the patient's signed authorization?
  alsoAsked:
    - The law firm's request came with a release the patient signed. Can we send the chart?
    - Can my attorney get my records if I sign a release?
    - Is a signed HIPAA form enough for the other side's lawyer, with no subpoena?
    - Her accident lawyer faxed an authorization. Are we good to send?
    - An injury firm mailed a request with a release our patient signed last week. Can we send the chart?
    - The defense lawyer in her car wreck case has her signed HIPAA form but no subpoena. Is that enough?
    - A paralegal emailed a signed authorization and wants the bills and notes. What do I check first?
    - His divorce attorney sent over a release with his signature. Do I need to get a court order too?
    - Lawyer has a signed release. Good to go?
    - Law firm sent an ROI. Send it?
    - "Attorney letter with authorization attached: okay?"
    - Does a signed form cover the opposing lawyer?
    - Malpractice firm has her signature on a release. Can records go?
  askedInSpanish:
    - El abogado mandó una autorización firmada por el paciente, ¿enviamos el expediente?
    - ¿Mi abogada puede pedir mi récord si le firmo un permiso?
    - ¿Basta el release firmado para entregarle la historia clínica al bufete?
  followUps:
    - What if the patient signed a release for the lawyer?
    - And if the attorney has her authorization?
    - What if the lawyer has a signed release?
    - No subpoena needed, then?
  keywords: [attorney, law firm, signed release, authorization, accident lawyer]
  answer: >-
    Yes, you may send records to any lawyer named in the patient's valid signed authorization, with
    no subpoena or court order. Check that the form describes the records, covers your practice,
    names the recipient, states a purpose and an expiration, carries the required statements, and is
    signed and dated. It must not have expired or been revoked. A copy or fax will do. Send only
    what it describes. Psychotherapy notes need their own authorization, and other laws may require
    specific consent for HIV, mental health or substance use records. Keep the form for six years
    after it was last in effect.
  citations: ["164.508(a)(1)", "164.508(c)", "164.508(b)(2)", "164.508(b)(6)"]

- id: testifying-about-a-patient
  question: May a clinician testify about a patient in a deposition or trial?
  alsoAsked:
    - Our doctor was subpoenaed as a witness. What can she say?
    - Does HIPAA apply to oral testimony?
    - Can my therapist be made to testify against me?
    - Should the records custodian bring the chart to the hearing?
    - Can we write a letter to the judge in a custody dispute?
    - Is an authorization for records enough to cover a deposition?
    - May a nurse sign an affidavit about a patient?
    - Does HIPAA create doctor-patient privilege?
    - Our hygienist was asked to give a deposition about a patient. Can she?
    - Can the doctor take the stand about her care?
  askedInSpanish:
    - Citaron a la doctora como testigo, ¿qué puede decir del paciente?
    - ¿Puede el médico declarar sobre un paciente en una deposición?
    - ¿Podemos escribirle una carta al juez en un caso de custodia?
  followUps:
    - What if the doctor has to testify?
  keywords: [testimony, deposition, witness, trial, affidavit, privilege, records custodian, letter to court]
  answer: >-
    A clinician may testify about a patient only with the patient's authorization, under a court
    order, or under a subpoena once the conditions about notice to the patient or a protective order
    are met. Testimony follows the same rules as producing records. Stay within what the document
    covers. Voluntary letters and affidavits need an authorization. HIPAA does not create a
    courtroom privilege, but state doctor-patient and therapist privileges may bar testimony that
    HIPAA would allow. If you are summoned without the right paperwork, get legal advice, attend as
    required, and ask the judge to rule before you answer.
  citations: ["164.512(e)(1)", "164.512(e)(1)(ii)", "164.508(a)(1)"]

- id: practice-as-party-to-lawsuit
  question: May we use patient records when we sue or are sued?
  alsoAsked:
    - Can we use the chart to defend a malpractice claim?
    - May we take a patient to small claims court over a bill?
    - Can a covered entity that is a party to litigation disclose PHI?
    - What can we attach to a collection lawsuit?
    - I sued my doctor. Can he show my records in court?
    - Can we use our own files as evidence without a subpoena?
    - Can exhibits with patient details be filed under seal?
    - Can we file a claim against a patient's estate or bankruptcy?
    - We're taking a patient to small claims over a bridge. Can we show the judge his ledger?
    - She's suing us. Can we use her chart?
  askedInSpanish:
    - ¿Podemos usar el expediente para defendernos de una demanda?
    - ¿Se puede llevar a un paciente a la corte de reclamos menores por una deuda?
    - Demandé a mi médico, ¿puede presentar mi récord en el juicio?
  followUps:
    - What if the patient is suing us?
  keywords: [malpractice defense, small claims, party to litigation, sue a patient, evidence, exhibits, file under seal, collection lawsuit]
  answer: >-
    Yes, you may use and disclose patient information for a case in which your practice is a party,
    such as defending a malpractice claim, which HHS guidance treats as health care operations.
    Suing over an unpaid bill is a payment activity. Neither needs an authorization, but the minimum
    necessary rule applies. A collection case usually needs dates, charges and the financial
    agreement, not clinical notes. Court files are often public, so redact what is not needed,
    remove other patients' details, and ask about sealing or a protective order. Your outside lawyer
    needs a business associate agreement, and state privilege rules still apply.
  citations: ["164.506(c)(1)", "164.501", "164.502(b)"]

- id: police-requests-overview
  question: When may we give patient information to the police?
  alsoAsked:
    - An officer is at the front desk asking about a patient. What do we do?
    - When does the Privacy Rule allow disclosures to law enforcement?
    - Do we have to answer a detective's questions?
    - The FBI asked for a chart as part of an investigation.
    - What should our policy be for law enforcement requests?
    - An officer is in the lobby with questions about a patient. What are we allowed to say?
    - Can we give records to the police?
    - There's a cop at the front desk and I don't know what I'm allowed to do. Help?
    - I'm writing a cheat sheet for reception on dealing with the police. What are the ground rules?
    - A detective left a card and wants a call back about one of our patients. How do we handle it?
    - The sheriff's office phones us now and then about patients. When can we cooperate?
    - Cops are here. What now?
    - Can we talk to the police?
    - Do we have to answer a deputy's questions?
    - FBI is asking about a patient.
    - When is it okay to help law enforcement?
  askedInSpanish:
    - ¿Cuándo podemos darle información de un paciente a la policía?
    - Hay un oficial en la recepción preguntando por un paciente, ¿qué hacemos?
    - ¿Tenemos que contestar las preguntas de un detective?
  followUps:
    - What about the police?
    - What if it's a detective asking?
    - What if it's the cops?
    - And if a detective asks?
  keywords: [police, law enforcement, detective, officer, sheriff, FBI, criminal investigation]
  answer: >-
    You may give police patient information only when a specific HIPAA permission applies: a request
    alone is not enough. Without an authorization, you may disclose under a warrant, court order,
    grand jury subpoena or qualifying administrative demand, or when a law requires a report. You
    may give law enforcement limited identifying details to help find a suspect, fugitive, witness
    or missing person. Other permissions cover crime victims, suspicious deaths, crimes on your
    premises, off-site emergencies, abuse reports, people in custody, and serious and imminent
    threats. Each has conditions, and HIPAA itself never compels these disclosures. Check the
    officer's identity, ask what authority applies, involve your privacy officer, release only what
    that permission covers, and keep a record.
  citations: ["164.512(f)", "164.514(h)(1)", "164.512(j)(1)"]

- id: police-want-records-without-a-warrant
  question: Can police get a patient's chart without a warrant, just by asking?
  alsoAsked:
    - Can cops get my medical records without a warrant?
    - Can a deputy get blood alcohol results just by asking?
    - The officer has a badge but no paperwork. Do we hand over the file?
    - Does HIPAA make us give records to a sheriff who has no subpoena?
    - A detective is at the window asking for a patient's file and says he doesn't need paperwork. Does he?
    - A state trooper wants a driver's lab results but has no warrant. Can I print them?
    - Two deputies say we're obstructing if we don't show them the chart right now. They brought nothing.
    - An officer flashed his badge and asked to read last week's visit notes. Do I let him?
    - Cop wants the chart, no warrant.
    - Is a badge enough to get X-rays?
    - Can I tell the cops to come back with a warrant?
    - Sheriff just asking for her file. Give it?
    - Do detectives get records on their say-so?
  askedInSpanish:
    - ¿La policía puede llevarse el expediente sin una orden?
    - El agente no trae ningún papel, ¿le entregamos el récord?
    - ¿Un policía puede pedir mis resultados de alcohol sin orden judicial?
  followUps:
    - What if they don't have a warrant?
    - What if the officer has no paperwork?
    - What if they have no paperwork?
    - Can we tell the cop no?
  keywords: [no warrant, without a warrant, police, badge, no paperwork, blood alcohol]
  answer: >-
    No, a badge and a request do not entitle police to a patient's chart or test results. Ask for a
    warrant, court order, grand jury subpoena or qualifying administrative demand, or the patient's
    signed authorization. Without those, you may share only under a narrower law enforcement
    permission. You may give basic identifying details, such as name, address and dates of
    treatment, to help find a suspect, fugitive, material witness or missing person. Other
    permissions cover reports the law requires, a crime victim who agrees, a crime on your premises,
    a person in custody, and a serious and imminent threat. Be polite, take the officer's details
    and call your privacy officer.
  citations: ["164.512(f)(1)", "164.512(f)(2)", "164.514(h)(1)"]

- id: warrants-and-grand-jury-subpoenas
  question: What do we do when police bring a search warrant or grand jury subpoena?
  alsoAsked:
    - Agents showed up with a warrant for patient files.
    - May PHI be disclosed under a court-ordered warrant?
    - Does a grand jury subpoena require notice to the patient?
    - A judge signed a summons for records in a criminal case.
    - Can the prosecutor get my chart through a grand jury?
    - Can officers seize our computers with a warrant?
    - Do we need satisfactory assurances for criminal process?
    - Detectives just walked in with a search warrant for one patient's chart. Do we hand it over?
    - Agents with a warrant want to carry off our server. Can we stop them?
    - The prosecutor sent a grand jury subpoena for a man's records. Must we tell him first?
    - An officer has a search warrant for March visits but wants the whole file. What do we give?
    - They have a search warrant. Now what?
    - We're being raided. What do staff do?
    - Grand jury wants a chart.
    - Should I photocopy the search warrant?
    - Release needed if cops have a search warrant?
  askedInSpanish:
    - La policía llegó con una orden de registro, ¿entregamos los expedientes?
    - ¿Qué hacemos con una citación del gran jurado?
    - Los agentes traen una orden de allanamiento para llevarse récords.
  followUps:
    - What if they have a warrant?
    - And if it's a grand jury subpoena?
    - What if they come back with a search warrant?
    - Do they get everything, then?
  keywords: [search warrant, grand jury subpoena, judicial summons, criminal case, seizure, prosecutor, raid]
  answer: >-
    You may give police the records covered by a search warrant that a court issued, a court order,
    a subpoena or summons from a judicial officer, or a grand jury subpoena. HIPAA requires no
    authorization, notice to the patient or protective order for these. Provide only what the
    document covers. An arrest warrant, for example, is not a warrant for records. Check the
    officers' credentials, copy the paperwork and call your lawyer right away. Do not obstruct a
    search, and ask for an inventory of anything taken. Substance use disorder program records need
    a special court order under separate federal rules. Log the disclosure.
  citations: ["164.512(f)(1)(ii)(A)", "164.512(f)(1)(ii)(B)", "164.514(h)(2)(iii)(B)"]

- id: arrest-warrant-and-next-appointment
  question: Does an arrest warrant entitle police to a patient's records or next appointment?
  alsoAsked:
    - Police have a warrant for his arrest. Do we give them his chart?
    - A marshal wants to know when a fugitive's next appointment is.
    - A deputy asked us to call when the patient shows up. Should we?
    - Must we turn in a patient who has an outstanding warrant?
    - A deputy has a warrant for a patient's arrest and asks when he's due in. Do we say?
    - Must we tip off the cops when a wanted man arrives?
  askedInSpanish:
    - La policía tiene orden de arresto contra un paciente, ¿le damos su expediente?
    - Un agente quiere saber cuándo es la próxima cita de un paciente.
    - ¿Tenemos que llamar al sheriff cuando llegue un paciente que buscan?
  followUps:
    - What if it's an arrest warrant?
    - Can we tell the officer when he is coming in next?
  keywords: [arrest warrant, next appointment, fugitive, outstanding warrant, call when he arrives]
  answer: >-
    No, an arrest warrant is not an order for medical records, and HIPAA does not require you to
    turn a patient in. When police ask for help finding a suspect or fugitive, you may give only
    name and address, date and place of birth, Social Security number, blood type and Rh factor,
    type of injury, date and time of treatment or death, and a physical description. That list does
    not mention future appointments, so get legal advice before giving one out or agreeing to call
    when the patient arrives. The chart takes a search warrant, court order or other qualifying
    process. A serious and imminent threat is a separate permission. Never obstruct an arrest.
  citations: ["164.512(f)(2)(i)", "164.512(f)(1)(ii)", "164.512(j)(1)(i)"]

- id: administrative-demands-from-law-enforcement
  question: May we answer an administrative subpoena or investigative demand?
  alsoAsked:
    - An agency sent a subpoena that no judge signed.
    - What is the three-part test for law enforcement administrative requests?
    - We received a civil investigative demand from the attorney general.
    - Is a written request on police letterhead enough to release a chart?
    - The DEA served an administrative subpoena for patient files.
    - Can an investigator get my records with only an agency summons?
    - What must an administrative request state?
    - Does an officer's form saying the records are relevant and material suffice?
    - The DEA sent its own administrative subpoena with no judge's signature. Can we answer it?
    - Got a civil investigative demand for charts.
  askedInSpanish:
    - Una agencia mandó una citación administrativa sin firma de juez, ¿la contestamos?
    - La DEA nos entregó un subpoena administrativo pidiendo expedientes.
    - ¿Basta una carta con membrete de la policía para entregar un récord?
  followUps:
    - What if the subpoena comes from an agency?
  keywords: [administrative subpoena, civil investigative demand, administrative request, agency summons, relevant and material, three-part test]
  answer: >-
    You may answer a law enforcement agency's administrative subpoena, summons or similar legally
    authorized demand only if three conditions are met. The information is relevant and material to
    a legitimate inquiry. The request is specific and as narrow as is reasonably practicable. And
    de-identified information could not reasonably be used. You may reasonably rely on the demand,
    or a separate written statement, showing this. Wording added in 2024 says the demand must be one
    the law requires you to answer. A June 2025 ruling is reported to have vacated most of that
    year's amendments, but that remains the safe reading. Have a lawyer review a mere letter before
    releasing anything.
  citations: ["164.512(f)(1)(ii)(C)", "164.514(h)(2)(i)(A)"]

- id: reporting-wounds-and-injuries
  question: May we report gunshot wounds or other injuries to the police?
  alsoAsked:
    - Does HIPAA allow mandatory reporting of stab wounds?
    - Will the doctor call the cops if I come in with a bullet wound?
    - State law makes us report serious burns. Can we do it without consent?
    - Can we report assault injuries that state law lists?
    - Can we report a dog bite to the authorities?
    - The patient begged us not to report his knife injury.
    - What details go in a violent injury report?
    - A man came in with a bullet graze and says not to call anyone. Can we report it?
    - Can we report a stabbing wound?
  askedInSpanish:
    - ¿Podemos reportar una herida de bala a la policía?
    - El paciente llegó apuñalado y pide que no avisemos, ¿podemos reportarlo?
    - ¿Se puede notificar una mordida de perro a las autoridades?
  followUps:
    - What if it's a gunshot wound?
  keywords: [gunshot wound, stab wound, burn, injury reporting, dog bite, violent injury, mandatory report]
  answer: >-
    Yes, you may report a gunshot wound or other injury to the police when a law requires the
    report, even over the patient's objection. A disclosure required by law needs no authorization.
    Most states require reports of gunshot wounds, and many add stab wounds, serious burns or other
    injuries from violence. Give only what the law calls for, to the agency it names, and log the
    disclosure. Animal bites are often reportable to public health authorities instead. Child abuse
    and adult abuse or domestic violence reports follow their own HIPAA provisions. If no law
    requires a report, you need another basis, such as the patient's authorization or a serious and
    imminent threat. Keep your state's list where clinicians can find it.
  citations: ["164.512(f)(1)(i)", "164.512(a)(1)"]

- id: helping-police-identify-or-locate
  question: What may we tell police who are looking for a suspect or missing person?
  alsoAsked:
    - An officer wants a patient's current address. Can we give it?
    - What limited information may be disclosed for identification and location purposes?
    - Police asked whether we treated a man with a hand injury last night.
    - Can we give detectives dental records for a missing person?
    - May we respond to a wanted poster?
    - Can the clinic give the police my Social Security number?
    - Can we hand over DNA or a blood sample to help identify someone?
    - Officers searching for a missing woman want her address and last visit date. Can we give those?
    - Cops hunting a suspect want his description.
  askedInSpanish:
    - La policía busca a un sospechoso y pide su dirección, ¿se la damos?
    - ¿Qué datos podemos dar sobre una persona desaparecida?
    - ¿Se le pueden entregar los récords dentales a un detective que busca a alguien?
  followUps:
    - What if they are looking for a suspect?
    - Can we give the officer his address?
    - What about a missing person?
  keywords: [suspect, fugitive, missing person, material witness, locate, identify, address, dental records, DNA]
  answer: >-
    When law enforcement asks for help to identify or find a missing person, suspect, fugitive or
    material witness, you may give only these items: name and address, date and place of birth,
    Social Security number, blood type and Rh factor, type of injury, date and time of treatment,
    date and time of death, and a physical description. No warrant is needed, but the police must
    have asked. This permission does not cover DNA, dental records, or samples or analyses of body
    fluids or tissue, and future appointments are not on the list. Those need another basis, such as
    a court order. A medical examiner may separately get dental records to identify remains.
  citations: ["164.512(f)(2)", "164.512(f)(2)(i)", "164.512(f)(2)(ii)"]

- id: crime-victim-information
  question: May we give police information about a patient who is a crime victim?
  alsoAsked:
    - A detective wants to know about the injuries of someone who was mugged.
    - Does an assault victim have to agree before we talk to officers?
    - The victim is unconscious and police need details now.
    - Can the hospital tell police about my sexual assault without my consent?
    - What must an officer represent to get an incapacitated victim's PHI?
    - Is a victim's verbal okay enough for law enforcement?
    - The patient who was attacked does not want to cooperate with the investigation.
    - Can we describe a hit-and-run victim's condition to investigators?
    - Our patient was mugged and a detective is asking about her broken jaw. Can we answer?
    - Need the victim's okay to talk to police?
  askedInSpanish:
    - ¿Podemos darle información a la policía sobre un paciente que fue víctima de un delito?
    - Un detective pregunta por las lesiones de una señora que asaltaron.
    - La víctima está inconsciente y la policía pide detalles, ¿qué hacemos?
  followUps:
    - What if the patient is the victim?
  keywords: [crime victim, assault victim, victim's agreement, unconscious victim, sexual assault, officer's representation]
  answer: >-
    You may answer a law enforcement request about a known or suspected crime victim if the patient
    agrees, and spoken agreement is enough. If incapacity or an emergency prevents asking, three
    conditions apply. The officer states that the information is needed to determine whether someone
    else broke the law and is not meant to be used against the victim. The officer states that
    waiting would seriously hamper immediate enforcement activity. And you judge that disclosure is
    in the patient's best interests. If a capable patient refuses, do not disclose unless another
    basis applies, such as a mandatory injury report or court order. Abuse and domestic violence
    have separate rules.
  citations: ["164.512(f)(3)", "164.512(f)(3)(ii)"]

- id: suspicious-death
  question: May we alert the police to a death that looks suspicious?
  alsoAsked:
    - We think a patient's death involved foul play. Can we report it?
    - May PHI about a decedent be disclosed to law enforcement?
    - Can we report a possible homicide without the family's permission?
    - A patient may have been poisoned by a caregiver and has died.
    - How sure must we be before calling police about a death?
    - Can a provider notify officers of a fatal overdose that may be criminal?
    - Can we report a questionable death without the executor's approval?
    - The doctor suspects a patient who died was poisoned. Can he tell the police?
    - Death looks like foul play. Call the cops?
  askedInSpanish:
    - ¿Podemos avisar a la policía de una muerte sospechosa?
    - Creemos que el paciente murió envenenado, ¿lo podemos denunciar?
    - ¿Se puede reportar un posible homicidio sin permiso de la familia?
  keywords: [suspicious death, foul play, homicide, criminal conduct, alert police, decedent]
  answer: >-
    Yes, you may tell law enforcement about a patient's death if you suspect it may have resulted
    from criminal conduct. A suspicion is enough, you need not wait to be asked, and no permission
    from the family or estate is required. The purpose is to alert the police, so share what is
    needed to explain the death and your concern. If investigators then want the full record, they
    need another basis, such as a warrant, a qualifying subpoena or an authorization from the
    estate's representative. You may separately give information to the coroner or medical examiner,
    which state law often requires. Log what you disclosed.
  citations: ["164.512(f)(4)", "164.512(g)(1)"]

- id: crime-on-our-premises
  question: May we call the police about a crime a patient commits at our office?
  alsoAsked:
    - A patient stole a prescription pad. Can we report him by name?
    - May we give officers security video of a theft in our lobby?
    - Someone is vandalizing the waiting room and threatening staff.
    - Can PHI be disclosed as evidence of criminal conduct on the premises?
    - A customer handed our pharmacy a forged prescription.
    - A person used someone else's identity to get treatment here.
    - Can we have a disruptive patient removed for trespassing?
    - Can the clinic give my name to police over an incident in the office?
    - A patient swiped a prescription pad from the exam room. Can we give the cops his name?
    - Someone here for a cleaning stole a purse from the lobby, and we have video. Can police see it?
    - An angry patient punched a hole in our wall. Can we report him?
    - A woman checked in using a stolen ID and insurance card. May we call the sheriff?
    - Can we call the cops on a patient who won't leave?
    - Patient grabbed cash from the drawer. Report it?
    - Okay to name the patient who smashed our window?
    - He shoved someone in our lobby. Can we dial 911?
    - Patient stole our iPad. Can we press charges?
  askedInSpanish:
    - Un paciente se robó un recetario, ¿podemos llamar a la policía?
    - ¿Le podemos dar a la policía el video de un robo en la sala de espera?
    - Un paciente está amenazando al personal, ¿podemos denunciarlo con su nombre?
  followUps:
    - What if the crime happened in our office?
    - What if he stole from us?
    - What if it happened right here?
  keywords: [crime on premises, theft, forged prescription, vandalism, disruptive patient, security footage, trespass, identity fraud]
  answer: >-
    Yes, you may call the police about a crime at your office and give them patient information that
    you believe in good faith is evidence of it. Examples include theft, assault, vandalism, or
    presenting a forged prescription or false identity at your office. You may name the person and
    describe what happened, with no authorization. Keep to the minimum necessary. The person's
    diagnosis is rarely relevant, and video or sign-in records should be limited so that other
    patients are not exposed needlessly. This permission does not cover crimes committed elsewhere
    that you merely hear about. Write up the incident and log the disclosure.
  citations: ["164.512(f)(5)", "164.502(b)"]

- id: reporting-crime-during-offsite-emergency
  question: May a provider giving emergency care away from the office report a crime?
  alsoAsked:
    - Can paramedics tell police what they saw at the scene?
    - May EMS disclose where a shooting victim was found?
    - Our doctor responded to an emergency off site and learned who the attacker was.
    - What does the reporting crime in emergencies provision allow?
    - Can an ambulance crew describe the perpetrator to officers?
    - Does the off-site emergency rule apply in our own clinic?
    - Can first responders report a domestic violence call under this exception?
    - Can the medic repeat to the police what I said at the crash?
  askedInSpanish:
    - ¿Los paramédicos pueden contarle a la policía lo que vieron en la escena?
    - El doctor atendió una emergencia en la calle, ¿puede decir quién fue el agresor?
    - ¿El personal de la ambulancia puede reportar un delito?
  keywords: [off-site emergency, EMS, paramedic, crime scene, first responder, ambulance crew, perpetrator description]
  answer: >-
    A provider giving emergency care somewhere other than its own premises may disclose information
    that appears necessary to alert law enforcement to a crime. That covers the fact and nature of
    the crime, where it happened or where the victims are, and the identity, description and
    location of the offender. It mainly serves ambulance crews and others responding at a scene, and
    it does not apply to emergencies in your own facility. If you believe the emergency resulted
    from abuse, neglect or domestic violence against the patient, this permission is unavailable and
    the rules for abuse reports apply instead. Share only what the alert requires.
  citations: ["164.512(f)(6)", "164.512(f)(6)(ii)"]

- id: patient-admits-a-crime
  question: May we tell the police when a patient admits to a crime?
  alsoAsked:
    - A patient confessed to seriously hurting someone. Can we report it?
    - Will my doctor turn me in for using illegal drugs?
    - Can a therapist report a past crime disclosed in counseling?
    - When may an admission of a violent crime be disclosed?
    - A patient mentioned shoplifting. Should we call anyone?
    - What may we reveal about a confession?
    - Can we report a positive drug test to law enforcement?
    - Is what I tell my physician about breaking the law confidential?
    - A patient mentioned in the chair that he used to sell pills. Can we turn him in?
    - She confessed to shoplifting. Tell the cops?
  askedInSpanish:
    - Un paciente confesó un delito, ¿podemos decírselo a la policía?
    - ¿Mi médico me puede denunciar por usar drogas?
    - ¿Se puede reportar a las autoridades una prueba de drogas positiva?
  followUps:
    - What if he admitted to a crime?
  keywords: [confession, admits crime, past crime, violent crime, illegal drug use, apprehend, turn in]
  answer: >-
    You generally may not tell the police about a past crime that a patient mentions, such as drug
    use or theft. You may, however, report an admission of taking part in a violent crime if you
    reasonably believe it may have caused serious physical harm, and believe in good faith that
    police need it to identify or catch the person. Disclose only the statement and basic
    identifying details, consistent with other law and ethics. You may not use this permission if
    you learned of it in counseling, therapy or treatment aimed at that behavior, or through a
    request for such help. Mandatory reports and serious and imminent threats are handled
    separately.
  citations: ["164.512(j)(1)(ii)(A)", "164.512(j)(2)", "164.512(j)(3)"]

- id: escaped-from-custody
  question: May we report a patient who appears to have escaped from custody?
  alsoAsked:
    - A man came in wearing a broken handcuff. Can we call the police?
    - May PHI be disclosed to help apprehend an escapee?
    - We think our patient walked away from a jail work program.
    - Can we report an escaped prisoner before officers ask?
    - A detainee fled from guards during his appointment.
    - Does the escape provision cover halfway houses?
    - What if we are wrong about a person being a runaway inmate?
  askedInSpanish:
    - ¿Podemos reportar a un paciente que parece haberse fugado de la cárcel?
    - Un detenido se les escapó a los guardias durante la cita.
    - Llegó un hombre con las esposas rotas, ¿llamamos a la policía?
  keywords: [escapee, escaped prisoner, lawful custody, fled, apprehend, halfway house, absconded]
  answer: >-
    Yes, you may contact law enforcement when all the circumstances suggest that a patient has
    escaped from a correctional institution or lawful custody, and you believe in good faith that
    the disclosure is needed to identify or catch them. You need not wait for a request, but you
    must act consistently with other law and professional ethics. Correctional institutions include
    jails, prisons, detention centers and government-run or contracted halfway houses. Good faith is
    presumed if you rely on your own knowledge or a credible report. Share only what is needed.
    Merely having an outstanding warrant is not an escape and does not fall under this permission.
  citations: ["164.512(j)(1)(ii)(B)", "164.512(j)(4)", "164.501"]

- id: inmates-and-people-in-custody
  question: What may we share with a jail or an officer who has a patient in custody?
  alsoAsked:
    - The county jail wants an inmate's medication list.
    - Do prisoners have HIPAA rights?
    - A deputy brought in an arrested person and asks about infectious diseases.
    - May PHI be disclosed to a correctional institution without authorization?
    - Can we give discharge instructions to the transport guard?
    - Does the custody exception continue after release?
    - Can prison staff see my medical information?
    - A guard brought an inmate for an extraction and says the jail needs his aftercare. Can we share?
    - County jail nurse wants a prisoner's meds.
  askedInSpanish:
    - La cárcel pide la lista de medicamentos de un preso, ¿se la damos?
    - ¿Qué le podemos decir al guardia que trae a un detenido?
    - ¿Los reclusos tienen derechos bajo HIPAA?
  followUps:
    - What if the patient is in jail?
  keywords: [inmate, jail, prison, correctional institution, in custody, guard]
  answer: >-
    You may give information about a person in custody to the correctional institution or officer
    holding them, if they tell you it is needed for a listed purpose. Those purposes are the
    person's health care; the health and safety of that person, other inmates, staff, others at the
    facility or transport officers; law enforcement on the facility's premises; and its safety,
    security and good order. Share only what that purpose needs. The permission ends once the person
    is released, including on parole, probation or supervised release. A probation officer therefore
    generally needs an authorization or a court order. Inmates' information otherwise remains
    protected.
  citations: ["164.512(k)(5)", "164.512(k)(5)(iii)", "164.501"]

- id: probation-and-parole-officers
  question: Can a probation or parole officer get records without a release?
  alsoAsked:
    - A probation officer called to ask whether our patient showed up. Can we say?
    - Can we give drug test results to a parole officer who asks?
    - Can my PO get my medical records without my signature?
    - The treatment is court-ordered. Does that alone let us talk to probation?
    - His PO called to check that he kept his appointment. Can I say?
    - Parole wants the urine screen.
  askedInSpanish:
    - ¿El oficial de probatoria puede pedir el récord sin autorización?
    - Llamó el oficial de libertad condicional para saber si el paciente vino a la cita.
    - ¿Le podemos dar la prueba de drogas al agente de parole sin firma?
  followUps:
    - What about his probation officer?
  keywords: [probation officer, parole officer, supervised release, court-ordered treatment, drug test]
  answer: >-
    No, a probation or parole officer generally needs the patient's signed authorization or a court
    order, even to confirm attendance or get a drug test result. HIPAA's permission for people in
    custody ends when someone is released on parole, probation or supervised release. Officers often
    hold a release that the patient signed, so ask for a copy, check that it is valid and send only
    what it covers. An order telling the patient to get treatment does not necessarily tell you to
    disclose anything, so read its terms. Reports the law requires and serious and imminent threats
    are separate permissions. Substance use disorder program records have stricter federal rules.
  citations: ["164.512(k)(5)(iii)", "164.508(a)(1)", "164.512(e)(1)(i)"]

- id: immigration-agents
  question: What may we disclose to immigration agents?
  alsoAsked:
    - ICE is asking whether someone is our patient.
    - Does HIPAA protect undocumented patients?
    - Will the clinic report my immigration status?
    - Is an ICE administrative warrant the same as a judge's warrant?
    - Border agents want our appointment schedule.
    - Must we hand records to Homeland Security?
    - What should reception do if immigration officers come in?
    - Can my medical records be used to deport me?
    - Two ICE officers are in the lobby asking whether a man has an appointment today. What do we do?
    - An agent handed me an ICE form that no judge signed and wants a chart. Do we comply?
    - A patient without papers is scared we'll report her. Do we have to?
    - Border Patrol called asking for records on a farmworker we treat. Can they have them?
    - ICE is at the door.
    - Must we report undocumented patients?
    - Can ICE look at our schedule?
    - Does a deportation warrant get them the file?
    - Front desk plan for an immigration raid?
  askedInSpanish:
    - ¿Qué hacemos si llega ICE preguntando por un paciente?
    - ¿La clínica puede reportar mi estatus migratorio?
    - ¿Tenemos que darle expedientes a inmigración?
    - ¿HIPAA protege a los pacientes sin papeles?
  followUps:
    - What if it's ICE?
    - Even if she's undocumented?
  keywords: [ICE, immigration, undocumented, Homeland Security, administrative warrant, deportation, immigration status]
  answer: >-
    Immigration agents have no special right to patient information: they fall under the same rules
    as other law enforcement, and HIPAA protects patients regardless of immigration status. HIPAA
    never requires you to report anyone's status. You may disclose what a judge's warrant or order
    covers, or answer an administrative subpoena that meets HIPAA's conditions. An agency-issued
    arrest warrant is not a court order for records. HIPAA permits, but does not require, giving
    limited identifying details on request to locate a suspect, fugitive, witness or missing person.
    Ask for credentials and paperwork, keep schedules and screens out of view, and call your lawyer
    before releasing anything. Do not obstruct agents. State law may add rules.
  citations: ["164.512(f)", "164.512(f)(1)(ii)", "164.512(f)(2)", "164.514(h)(1)"]

- id: reproductive-health-rule-status
  question: Is the 2024 HIPAA reproductive health privacy rule still in effect?
  alsoAsked:
    - What did Purl v. HHS decide?
    - Was the abortion privacy rule struck down?
    - What did the 2024 reproductive health care amendments prohibit?
    - Why does the regulation still show the reproductive health provisions?
    - Should we undo the policies we adopted in December 2024?
    - Does HIPAA still give special protection to reproductive care?
    - What does it mean that the rule was vacated?
    - Do we need to train staff on the post-Dobbs HIPAA changes?
  askedInSpanish:
    - ¿Sigue vigente la regla de privacidad de salud reproductiva de 2024?
    - ¿Un tribunal anuló la regla de HIPAA sobre el aborto?
    - ¿Qué decidió el caso Purl contra HHS?
  keywords: [reproductive health rule, Purl v. HHS, vacated, "2024 amendments", Dobbs, struck down, abortion privacy rule]
  answer: >-
    Most of the 2024 reproductive health amendments are reported to have been vacated nationwide by
    a federal court in Purl v. HHS in June 2025. That is based on secondary sources read in December
    2026, and the July 2026 regulation still prints the text. The amendments had barred using or
    disclosing patient information to investigate or penalize anyone merely for seeking, obtaining,
    providing or facilitating lawful reproductive care, and had required signed attestations from
    certain requesters. The ordinary Privacy Rule still protects these records, and some states add
    stronger protection. Review any policies built on the 2024 rule, and confirm the current
    position with a lawyer before answering such a request.
  citations: ["164.502(a)(5)", "164.509", "164.535"]

- id: reproductive-health-attestation
  question: Do we still need an attestation before releasing reproductive health records?
  alsoAsked:
    - What is the HIPAA attestation form under 164.509?
    - Must a subpoena come with a signed reproductive health attestation?
    - Another office refuses to release records unless we sign an attestation.
    - What did a valid attestation have to contain?
    - Which requests triggered the attestation requirement?
    - Should we keep using the HHS model attestation?
    - Does a coroner or auditor have to attest to the purpose of a request?
    - The requester refuses to sign our attestation. Can we release anyway?
  askedInSpanish:
    - ¿Todavía hace falta una declaración firmada para entregar récords de salud reproductiva?
    - ¿Seguimos usando el formulario de atestación de HHS?
    - Otra oficina nos exige firmar una attestation para mandar el expediente.
  followUps:
    - Do we still need the attestation?
  keywords: [attestation, "164.509", model attestation form, reproductive health records, signed statement, prohibited purpose, vacated]
  answer: >-
    The federal attestation requirement is reported to have been vacated in June 2025 by Purl v.
    HHS, according to secondary sources read in December 2026, although the regulation still prints
    it. It had applied to oversight, court, law enforcement and coroner requests for information
    potentially related to reproductive care. The requester had to sign and date a separate
    statement identifying the information and the parties, denying a prohibited purpose and noting
    possible criminal penalties. It never applied to treatment or payment. All the ordinary
    conditions for subpoenas and government requests remain. Some states have their own attestation
    or shield laws, so check with a lawyer before dropping your form.
  citations: ["164.509", "164.502(a)(5)", "164.512"]

- id: abortion-and-pregnancy-records
  question: May we disclose abortion or pregnancy information to investigators?
  alsoAsked:
    - Can my doctor report my abortion to the police?
    - An out-of-state prosecutor wants records of a patient's pregnancy care.
    - Can staff tell law enforcement that they suspect a miscarriage was self-induced?
    - Are my contraception and IVF records private?
    - Can another state get my chart if I traveled for care?
    - Does a state abortion ban require us to report patients?
    - How do shield laws interact with HIPAA?
    - We got a subpoena for reproductive care records. What now?
    - An out-of-state investigator is asking whether our patient ended a pregnancy. What do we do?
    - Can staff tell police about a patient's abortion?
  askedInSpanish:
    - ¿Mi médico puede reportar mi aborto a la policía?
    - Un fiscal de otro estado pide el expediente de embarazo de una paciente.
    - ¿Podemos darles a los investigadores récords de un aborto espontáneo?
  keywords: [abortion, pregnancy, miscarriage, contraception, out-of-state subpoena, shield law, IVF, reproductive care]
  answer: >-
    Staff may not volunteer abortion or pregnancy information to investigators without a specific
    HIPAA permission, because these records have the same protection as any others. A law that bans
    a procedure is not in itself a law that requires a report. HIPAA allows, but does not compel,
    disclosure under a true reporting mandate, a court order, a warrant or a qualifying subpoena,
    limited to what it demands. Extra federal protections adopted in 2024 are reported to have been
    mostly vacated in June 2025. State shield laws may forbid cooperating with out-of-state
    investigations. Send every such request to a lawyer before you respond.
  citations: ["164.502(a)", "164.512(a)(1)", "164.512(f)(1)", "164.512(e)(1)"]
