- id: disclosures-required-by-law
  question: May we disclose patient information when another law requires it?
  alsoAsked:
    - What does "required by law" mean in the Privacy Rule?
    - State law mandates a report but the patient objects. Which wins?
    - Does HIPAA override mandatory reporting statutes?
    - Is a contract or an agency's polite request a legal requirement?
    - Can my doctor report something about me because a statute says so?
    - How much may we release under a legal mandate?
    - Do we need authorization for a compulsory state filing?
    - What if a law only permits, and does not require, the report?
    - A state statute says we must file a report that names the patient. Does HIPAA get in the way?
    - State law makes us send it. Need consent?
  askedInSpanish:
    - ¿Podemos divulgar información cuando otra ley lo exige?
    - La ley estatal obliga a reportar pero el paciente se opone, ¿qué hacemos?
    - ¿Qué significa requerido por ley en HIPAA?
  followUps:
    - What if state law requires the report?
  keywords: [required by law, mandatory reporting, statute, legal mandate, compelled, state reporting law]
  answer: >-
    You may disclose patient information without the patient's permission whenever another law
    requires it. That means a mandate a court could enforce, such as a statute, regulation or court
    order. A private contract, an official's informal request or a law that merely allows disclosure
    does not qualify. Release only what the law calls for, and only to the recipient it names. If
    the matter involves adult abuse, a court proceeding or law enforcement, you must also meet
    HIPAA's specific conditions for those. Ask the requester to identify the law, keep that with
    your notes, and log the disclosure for the patient's accounting.
  citations: ["164.512(a)", "164.103", "164.502(b)(2)(v)"]

- id: reporting-to-public-health-authorities
  question: May we report diseases to the health department without the patient's permission?
  alsoAsked:
    - May a provider notify public health authorities of a reportable disease without authorization?
    - The county wants charts for an outbreak investigation.
    - Why did the health department call me about my test result?
    - Can we send positive TB, measles or COVID results to the state?
    - May we give the CDC identifiable information?
    - Who counts as a public health authority?
    - Can we answer a public health request that is voluntary?
    - Can communicable disease reports include names?
    - The county called about a patient's positive TB test and wants her address. Can we give it?
    - We just diagnosed measles. Do we need the parents' okay to tell the health department?
    - A state epidemiologist is tracing a salmonella outbreak and asked for charts. Is that allowed?
    - A man with syphilis says we can't report him because of HIPAA. Is he right?
    - Can we report a hep C case by name?
    - CDC is asking for patient details.
    - Release needed for the county health nurse?
    - Okay to report COVID positives?
    - Can contact tracers have her number?
  askedInSpanish:
    - ¿Podemos reportar una enfermedad al departamento de salud sin permiso del paciente?
    - El condado pide expedientes por un brote, ¿se los damos?
    - ¿Se puede notificar al estado un caso de tuberculosis con nombre y apellido?
  followUps:
    - What about the health department?
    - What if it's the health department?
    - With the patient's name on the report?
  keywords: [health department, reportable disease, public health authority, outbreak, CDC, surveillance, notifiable condition, communicable disease]
  answer: >-
    Yes, you may give patient information, including names, to a public health authority that is
    legally authorized to collect it to prevent or control disease, injury or disability. No
    authorization is needed. This covers case reports, surveillance, investigations and
    interventions by federal, state, local or tribal agencies and those acting for them, whether or
    not reporting is mandatory. At such an authority's direction, you may also share with a foreign
    government agency working with it. Verify the requester. Send what the law requires or, for
    other requests, the minimum necessary, for which you may reasonably rely on the official's word.
    Log the disclosure for the patient's accounting.
  citations: ["164.512(b)(1)(i)", "164.501", "164.514(d)(3)(iii)(A)"]

- id: registries-and-vital-records
  question: May we report to immunization, cancer and vital records registries?
  alsoAsked:
    - Do we need consent to enter shots in the state vaccine registry?
    - Can births and deaths be reported without authorization?
    - The cancer registry is asking for pathology and follow-up details.
    - How did my diagnosis end up in a state database?
    - Is newborn screening or blood lead reporting allowed?
    - Can the doctor list the cause of death on the certificate?
    - Can a parent opt out of the immunization information system?
    - Does a private specialty registry count as public health?
    - We upload every vaccine to Florida SHOTS. Do parents have to sign under HIPAA?
    - Tumor registry wants case details.
  askedInSpanish:
    - ¿Hace falta consentimiento para poner las vacunas en el registro estatal?
    - ¿Podemos reportar casos al registro de cáncer?
    - ¿Se pueden notificar nacimientos y defunciones sin autorización?
  followUps:
    - What about the state vaccine registry?
  keywords: [immunization registry, cancer registry, vital records, birth certificate, death reporting, newborn screening, lead reporting, state database]
  answer: >-
    You may report births, deaths, immunizations, cancer cases, screening results and similar data
    without an authorization to a public health authority that is legally authorized to collect
    them. That includes a university or contractor running a registry under the agency's authority.
    State law decides which reports are mandatory and whether patients must consent or may opt out,
    as some immunization registries allow. Send only the data the registry calls for, and be able to
    list these disclosures in a patient's accounting. A private registry with no government
    authority does not qualify and needs another basis, such as a business associate agreement, a
    research permission or an authorization.
  citations: ["164.512(b)(1)(i)", "164.512(a)(1)", "164.528(a)(1)"]

- id: prescription-monitoring-programs
  question: Does HIPAA allow reporting to and checking a prescription monitoring program?
  alsoAsked:
    - Do we need patient consent to query the PDMP?
    - Why is my pain medication in a state database?
    - Can a pharmacy report controlled substance fills without authorization?
    - May we tell another prescriber that a patient is getting opioids from several doctors?
    - Is looking up a patient's narcotic history a privacy violation?
    - Can I opt out of prescription drug monitoring?
    - Can we alert the pharmacist to suspected doctor shopping?
    - Is PDMP reporting required by law?
    - The doctor checks the state database before writing Percocet. Does the patient have to agree?
    - Okay to run him through E-FORCSE?
  askedInSpanish:
    - ¿Necesitamos permiso del paciente para consultar el PDMP?
    - ¿Se pueden reportar las recetas de sustancias controladas al estado?
    - ¿Podemos avisarle a otro médico que el paciente recibe opioides de varios doctores?
  keywords: [PDMP, prescription monitoring, controlled substances, opioids, doctor shopping, narcotics database, PMP]
  answer: >-
    HIPAA allows you to report controlled substance prescriptions to a state monitoring program
    without the patient's permission when state law requires it. Depending on how the program is set
    up, the public health or health oversight permission may also apply. Checking the database to
    care for a patient is treatment, and so is raising a safety concern with the patient's other
    prescribers or pharmacist. HIPAA gives patients no right to opt out of required reports. State
    law controls who may search the database and share its reports. Telling the police is a separate
    question with narrower rules, and substance use disorder programs have their own consent
    requirements.
  citations: ["164.512(a)(1)", "164.512(d)(1)", "164.506(c)(1)"]

- id: reporting-child-abuse
  question: May we report suspected child abuse or neglect?
  alsoAsked:
    - Can a mandated reporter call child protective services under HIPAA?
    - Can we give CPS information without a parent's consent?
    - A caseworker is asking for a child's records in an investigation.
    - Our hygienist saw suspicious bruises on a child. What can we disclose?
    - Can we make a report without telling the parents?
    - Can the pediatrician report me to social services without my permission?
    - Can severe untreated dental decay be reported as neglect?
    - May we tell the police about suspected abuse of a minor?
    - Can we call DCF about a child we're worried about?
    - The hygienist saw bruises on a four-year-old that don't match the story. Can we call CPS?
    - A child's teeth are rotting and the parents keep refusing care. May we report neglect?
    - A caseworker investigating abuse wants a boy's chart. Do we need Mom's permission?
    - A girl told the nurse her stepdad hits her. Must we tell the parents before we report?
    - Can we call the child abuse hotline?
    - Does HIPAA block a CPS report?
    - Kid has cigarette burns. Who can we tell?
    - Child services wants the records.
    - Release needed for a DCF investigator?
  askedInSpanish:
    - ¿Podemos reportar una sospecha de maltrato infantil?
    - ¿Se puede llamar a DCF sin avisarles a los padres?
    - Vimos moretones sospechosos en un niño, ¿podemos denunciarlo?
  followUps:
    - What if we think the child is being abused?
    - What if DCF asks for the child's records?
    - What if we think the kid's being hurt?
    - Do the parents have to know we reported?
  keywords: [child abuse, child neglect, CPS, mandated reporter, child protective services, caseworker, hotline, DCF]
  answer: >-
    Yes, you may report suspected child abuse or neglect to a government authority that is legally
    authorized to receive such reports, such as child protective services or, in many states, the
    police. You need no authorization or permission from the parent or child, and HIPAA does not
    require you to notify the parents. State law says when you must report and how quickly, and
    health professionals are generally mandated reporters. If a caseworker later asks for records,
    verify their identity and legal authority, then give what state law requires or the minimum
    necessary. Document the report and log the disclosure.
  citations: ["164.512(b)(1)(ii)", "164.512(a)(1)", "160.203(c)"]

- id: reporting-adult-abuse-and-domestic-violence
  question: May we report elder abuse or domestic violence involving an adult patient?
  alsoAsked:
    - Can we call adult protective services about a neglected senior?
    - A patient says her husband beats her but begs us not to report it.
    - When may a covered entity disclose PHI about a victim of abuse?
    - Will my doctor tell the police if I admit my partner hurt me?
    - We suspect a caregiver is mistreating a disabled adult.
    - Does the victim have to agree before we notify authorities?
    - APS wants records for a vulnerable adult investigation.
    - Can we report nursing home neglect?
    - An 88-year-old keeps arriving dirty and bruised with her caregiver. Can we report it?
    - A woman says her boyfriend broke her tooth but begs us not to call anyone. Can we?
    - We think a disabled man is being starved at his group home. Who may we tell?
    - A patient with a black eye said yes when we offered to report her husband. Is that enough?
    - Can we call Adult Protective Services?
    - Grandpa seems neglected. Report it?
    - Battered wife doesn't want it reported.
    - Okay to report a rough home aide?
    - Does HIPAA stop an elder abuse call?
  askedInSpanish:
    - ¿Podemos reportar el maltrato a un anciano?
    - Una paciente dice que el esposo le pega, pero pide que no lo denunciemos.
    - ¿Se puede avisar a las autoridades de un caso de violencia doméstica?
  followUps:
    - What if the abuse victim is an adult?
    - What about elder abuse?
    - What if it's an old person being mistreated?
    - Even if she begs us not to?
  keywords: [elder abuse, domestic violence, adult protective services, APS, vulnerable adult, intimate partner violence, neglect]
  answer: >-
    You may report elder abuse, or other abuse, neglect or domestic violence that you reasonably
    believe an adult has suffered, to a government authority empowered to receive such reports in
    three situations. The law requires the report. The patient agrees, even orally. Or a statute or
    regulation expressly allows it, and either you judge it necessary to prevent serious harm, or
    the patient is incapacitated and an official states that the information is not meant for use
    against them and that waiting would seriously hamper immediate enforcement. Otherwise, respect a
    capable adult's refusal unless there is a serious and imminent threat. Many states require
    reports about elderly or disabled adults, so check yours. You must usually tell the patient
    promptly about the report.
  citations: ["164.512(c)(1)", "164.512(c)(2)"]

- id: telling-patient-about-abuse-report
  question: Must we tell an adult patient that we reported their abuse?
  alsoAsked:
    - Can we make an adult protective services report without the patient knowing?
    - Is notice to the victim required after a domestic violence report?
    - Telling her about the report could put her in danger. What then?
    - Do we have to inform the guardian when he is the suspected abuser?
    - Does notice of an abuse report need to be written?
    - Will I be told if my doctor reports that I am being mistreated?
    - How soon must the individual be informed of a neglect report?
    - When can we keep an elder abuse report quiet?
  askedInSpanish:
    - ¿Tenemos que decirle al paciente adulto que reportamos el abuso?
    - ¿Se puede denunciar el maltrato de un anciano sin que él lo sepa?
    - Avisarle de la denuncia la pondría en peligro, ¿qué hacemos?
  followUps:
    - Do we have to tell her we reported it?
  keywords: [inform the victim, notice of report, risk of serious harm, suspected abuser, promptly inform, secret report]
  answer: >-
    When you report abuse, neglect or domestic violence involving an adult, you must promptly tell
    the patient that the report has been or will be made. Saying so in person or by phone is enough.
    There are two exceptions. You need not tell the patient if, in your professional judgment, that
    would put them at risk of serious harm. And you need not tell a personal representative whom you
    reasonably believe is responsible for the harm, if you judge that telling them is not in the
    patient's best interests. Record your decision and reasons. This notice duty does not apply to
    child abuse reports.
  citations: ["164.512(c)(2)", "164.512(c)(2)(i)", "164.512(c)(2)(ii)"]

- id: fda-adverse-events-and-recalls
  question: May we report side effects or device problems to a manufacturer or the FDA?
  alsoAsked:
    - Can we report an adverse event without patient authorization?
    - Can we file a MedWatch or VAERS report with patient details?
    - An implant maker wants names of patients affected by a recall.
    - May we send device tracking information to the company?
    - The drug company's safety department asked follow-up questions about a reaction.
    - Can PHI be disclosed for post-marketing surveillance?
    - How did the manufacturer know I have their pacemaker?
    - Can we report a defective product that injured a patient?
    - An implant fractured and the maker wants case details. Can we give them?
    - Can we file a MedWatch report?
  askedInSpanish:
    - ¿Podemos reportar efectos secundarios a la FDA o al fabricante?
    - El fabricante de un implante pide los nombres de los pacientes por un retiro del mercado.
    - ¿Se puede notificar una reacción adversa sin permiso del paciente?
  keywords: [FDA, adverse event, recall, MedWatch, side effect, device tracking, manufacturer, post-marketing surveillance, VAERS]
  answer: >-
    Yes, you may share patient information without an authorization with the company responsible for
    an FDA-regulated product, when the purpose concerns that product's quality, safety or
    effectiveness. This covers reporting adverse events and defects, tracking products, carrying out
    recalls, repairs or replacements, finding people who received a product, and safety monitoring
    after it reaches the market. You may also report directly to the FDA or a federal vaccine safety
    system as a public health disclosure. Give only the minimum necessary, which often does not
    include a name, and log the disclosure. The permission does not cover giving a manufacturer
    patient lists for sales or marketing.
  citations: ["164.512(b)(1)(iii)", "164.512(b)(1)(i)", "164.502(b)"]

- id: notifying-people-exposed-to-disease
  question: May we warn someone that they were exposed to a patient's contagious disease?
  alsoAsked:
    - Can we tell a patient's partner about an HIV or syphilis diagnosis?
    - Does HIPAA allow contact tracing by a provider?
    - Someone with measles sat in our waiting room. Can we notify the others?
    - Will the clinic tell my spouse that I have an STD?
    - Our assistant had a needlestick. Can she learn the source patient's results?
    - May we tell paramedics that the person they transported has meningitis?
    - When may PHI be disclosed to a person at risk of contracting a disease?
    - Is partner notification permitted?
    - A patient has HIV and hasn't told his girlfriend. Can we tell her?
    - Can we warn people who sat near a measles case?
  askedInSpanish:
    - ¿Podemos avisarle a la pareja de un paciente que tiene VIH?
    - ¿Se les puede advertir a otros que estuvieron expuestos al sarampión en la sala de espera?
    - ¿La clínica le va a decir a mi esposa que tengo una enfermedad venérea?
  followUps:
    - What if it's contagious?
    - Can we warn his partner?
  keywords: [exposure notification, partner notification, contact tracing, needlestick, contagious, source patient, at-risk person]
  answer: >-
    You may warn someone of a possible exposure to a contagious disease, or of a risk of catching or
    spreading one, only if a law authorizes you to do so as part of a public health intervention or
    investigation. That authority usually comes from state law, which often has specific rules for
    HIV, sexual partners, needlesticks and first responders. Without it, report to the health
    department and let it make contact. A separate permission covers serious and imminent threats.
    Share as little as you can. You can often tell people when and how they were exposed without
    identifying the patient.
  citations: ["164.512(b)(1)(iv)", "164.512(b)(1)(i)", "164.512(j)(1)(i)"]

- id: health-oversight-agencies
  question: May we give records to a licensing board, auditor or government inspector?
  alsoAsked:
    - The state dental board wants a chart for a complaint investigation.
    - Can Medicare or Medicaid auditors have charts without patient authorization?
    - What are health oversight activities?
    - Can the Office of Inspector General review our files?
    - A DEA or state inspector asked to see patient records during an inspection.
    - Can the medical board see my records without my consent?
    - May we include the chart in our response to a board complaint?
    - Who qualifies as a health oversight agency?
    - An investigator from the dental board showed up wanting five charts. Do we need releases?
    - Medicaid is auditing us and sent a list of thirty patients. Can we send their files?
    - A patient complained to the medical board, and they want her record. May we provide it?
    - A Medicare audit contractor wrote asking for visit notes. Do patients have to agree?
    - State inspector wants to see charts.
    - Can the board have records without consent?
    - "RAC audit: okay to send?"
    - OIG is asking for patient files.
    - Does HIPAA let us answer a licensing inquiry?
  askedInSpanish:
    - La junta dental pide un expediente por una queja, ¿se lo damos?
    - ¿Los auditores de Medicare pueden ver récords sin permiso del paciente?
    - ¿Podemos enseñarle historias clínicas a un inspector del estado?
  followUps:
    - What if it's the licensing board?
    - And a Medicaid auditor?
    - What if it's the state board?
    - And a Medicare audit?
  keywords: [health oversight, licensing board, medical board, dental board, Medicare audit, Medicaid audit, inspector general, inspection, surveyor]
  answer: >-
    Yes, you may give records to a licensing board, government auditor or other health oversight
    agency for oversight work the law authorizes, without patient authorization. That includes
    audits, inspections, investigations, and licensing or disciplinary actions by bodies such as
    state professional boards, Medicare and Medicaid agencies, inspectors general and their
    contractors. It also covers civil rights enforcement where health information is needed. Verify
    the requester's identity and authority, and provide what is required or the minimum necessary,
    relying on the official's statement where reasonable. Log the disclosure. Private accreditors
    are not oversight agencies and generally work as business associates. If you are the subject of
    the inquiry, call your lawyer or malpractice carrier.
  citations: ["164.512(d)(1)", "164.501", "164.514(d)(3)(iii)(A)"]

- id: oversight-when-patient-is-the-target
  question: Does the oversight permission apply when an agency is investigating the patient?
  alsoAsked:
    - An investigator is looking into our patient, not our practice. Can we release the chart?
    - What is excluded from health oversight activities?
    - The state suspects a patient of Medicaid fraud and wants records.
    - Can a tax agency get medical files by calling it an audit?
    - How do we tell oversight from law enforcement?
    - What about a joint investigation of Medicaid and food assistance fraud?
    - Can a benefits investigator read my medical records?
    - Does an inquiry unrelated to health care count as oversight?
  askedInSpanish:
    - Una agencia investiga al paciente y no a nosotros, ¿entregamos el expediente?
    - El estado sospecha que un paciente cometió fraude al Medicaid y pide su récord.
    - ¿La oficina de impuestos puede pedir historias clínicas como auditoría?
  followUps:
    - What if the agency is investigating the patient?
  keywords: [patient under investigation, benefits fraud, oversight exception, joint investigation, subject of investigation, eligibility fraud]
  answer: >-
    When the patient is the one being investigated, the health oversight permission applies only if
    the matter arises from or directly relates to receiving health care, claiming public health
    benefits, or qualifying for public benefits or services where the patient's health is central to
    the claim. Suspected Medicaid fraud by a patient fits, and an unrelated tax or theft case does
    not. A health oversight investigation run jointly with one about non-health public benefits
    still counts as oversight. For anything else, the request must meet the law enforcement or court
    rules, or come with an authorization. Ask the agency to state its purpose and authority in
    writing.
  citations: ["164.512(d)(2)", "164.512(d)(3)", "164.512(f)"]

- id: serious-and-imminent-threat
  question: May we warn someone when a patient is a danger to themselves or others?
  alsoAsked:
    - Does HIPAA allow a duty-to-warn disclosure?
    - A patient said he is going to kill his ex-wife. Whom can we call?
    - Can we contact family or police about a suicidal patient?
    - Will my therapist break confidentiality if I talk about hurting myself?
    - What is the serious and imminent threat exception?
    - A patient threatened to shoot up a school.
    - Can we request a welfare check without consent?
    - Are we protected if the danger turns out not to be real?
    - A patient said on the phone that she's going to take all her pills tonight. Can we call someone?
    - A man left saying he's going home to shoot his brother. Can we warn the brother?
    - A teenager told the nurse he plans to attack his school tomorrow. Who can we tell?
    - He's suicidal and says not to call his wife. Can we anyway?
    - Patient's threatening to kill himself.
    - Can we send police to check on a suicidal patient?
    - She says she'll hurt her ex. Warn him?
    - Is there a duty to warn?
    - Can we call 988 about a patient in crisis?
  askedInSpanish:
    - Un paciente amenazó con matar a alguien, ¿podemos avisar?
    - ¿Podemos llamar a la familia o a la policía si un paciente se quiere suicidar?
    - ¿Se puede romper la confidencialidad si hay un peligro grave e inminente?
  followUps:
    - What if he is suicidal?
    - What if someone is in danger?
    - What if he threatened to hurt somebody?
    - What if someone's life is in danger?
    - Even if he says not to warn anyone?
  keywords: [duty to warn, serious and imminent threat, suicidal, homicidal, danger to others, Tarasoff, welfare check, self-harm]
  answer: >-
    Yes, you may warn others when you believe in good faith that it is necessary to head off or
    reduce a serious and imminent threat to the public or to anyone's health or safety, including
    the patient's. Tell people reasonably able to reduce the danger, such as the police, family, a
    crisis team or the person threatened. You need no authorization and may do so over the patient's
    objection, consistent with other law and your professional ethics. Good faith is presumed when
    you act on what you actually know or on a credible report from someone with apparent knowledge
    or authority. State law decides whether you have a duty to warn. In an emergency call 911 first,
    then document your reasons.
  citations: ["164.512(j)(1)(i)", "164.512(j)(4)"]

- id: reporting-unsafe-drivers
  question: May we report a patient who is unsafe to drive?
  alsoAsked:
    - Can a doctor tell the DMV about seizures or dementia?
    - A sedated patient insists on driving home. Can we call the police?
    - Will my eye doctor report my vision to the licensing agency?
    - Does HIPAA permit medical fitness-to-drive reports?
    - An intoxicated patient just left in a car with her kids.
    - Do we need a release to complete a motor vehicle medical form?
    - State law allows but does not require reporting impaired drivers. What then?
    - Can we alert anyone about an elderly patient who should not be behind the wheel?
    - A sedated patient grabbed his keys and is heading for his truck. Can we call someone?
    - Can we tell the DMV about her seizures?
  askedInSpanish:
    - ¿Podemos reportar a un paciente que no debería manejar?
    - Un paciente sedado insiste en irse conduciendo, ¿llamamos a la policía?
    - ¿El médico puede avisar al DMV de mis convulsiones?
  followUps:
    - What if he isn't safe to drive?
  keywords: [unsafe driver, DMV, driver's license, seizures, impaired driving, fitness to drive, motor vehicle agency]
  answer: >-
    You may report a patient to the motor vehicle agency when state law requires it, limited to what
    that law asks for. You may also alert the police or family when you believe in good faith that
    it is necessary to lessen a serious and imminent threat, as when a plainly impaired patient is
    about to drive away. If state law only allows reporting and the danger is not imminent, the
    HIPAA basis is less clear, so get the patient's authorization or legal advice first. A driver
    medical form can simply be handed to the patient. Document what you observed and whom you told.
  citations: ["164.512(a)(1)", "164.512(j)(1)(i)", "164.508(a)(1)"]

- id: logging-public-interest-disclosures
  question: Do we have to tell the patient when we disclose to the government or a court?
  alsoAsked:
    - Must the individual be notified of a disclosure made without authorization?
    - Will I be told if the police get my records?
    - Should we call the patient before reporting to the health department?
    - Does a patient get a chance to object to a public-interest disclosure?
    - What should we write down after releasing records to an agency?
    - Can my information go to officials behind my back?
    - Is advance notice required for 164.512 disclosures?
    - An agent asked us not to tell the patient about the request.
  askedInSpanish:
    - ¿Hay que avisarle al paciente cuando damos información al gobierno?
    - ¿Me van a decir si la policía obtuvo mi expediente?
    - ¿Qué anotamos después de entregar récords a una agencia o a la corte?
  followUps:
    - Do we have to tell the patient we gave it to them?
  keywords: [notify patient, advance notice, without my knowledge, public-interest disclosure, disclosure log, government request]
  answer: >-
    HIPAA usually does not require you to tell a patient about a permitted disclosure to public
    health, oversight, law enforcement or a court. There are exceptions. Adult abuse reports
    generally require prompt notice, workplace monitoring disclosures require written notice, and a
    subpoena in a lawsuit, without a court order, requires efforts to notify the patient or obtain a
    protective order. Most of these disclosures must also appear in an accounting if the patient
    asks, so record the date, recipient, information and purpose. National security and custodial
    disclosures are left out, and an oversight or law enforcement agency can have the listing
    suspended temporarily. Obey any court order requiring secrecy.
  citations: ["164.512", "164.528(a)(1)", "164.512(c)(2)"]
