- id: research-overview
  question: When may patient information be used for research?
  alsoAsked:
    - A university researcher wants data from our charts. What do we need?
    - Can my records be used in a study without my consent?
    - What are the pathways for disclosing PHI for research?
    - Can our doctor do a retrospective chart review on her own patients?
    - Does HIPAA apply to privately funded studies?
    - Is research part of health care operations?
    - May we contribute records to a research database?
    - Does the Privacy Rule replace the Common Rule?
  askedInSpanish:
    - ¿Cuándo se puede usar información de pacientes para una investigación científica?
    - Una universidad quiere datos de nuestros expedientes para un estudio.
    - ¿Pueden usar mi récord en un estudio sin mi consentimiento?
  followUps:
    - What if it's for research?
  keywords: [research, study, chart review, researcher, clinical research, Common Rule, research database]
  answer: >-
    Patient information may be used for research with the patient's authorization, or with a
    documented waiver from an institutional review board or privacy board. Research is not treatment
    or operations, even when a clinician studies their own patients. Narrower permissions cover
    reviews to prepare a study and research solely on people who have died. You may also share a
    limited data set under a data use agreement, or fully de-identified data. These rules apply
    whoever funds the work, and federal human-subject and FDA rules apply separately. Get the
    paperwork before granting access, and log disclosures made under a waiver or the two narrower
    permissions.
  citations: ["164.512(i)(1)", "164.508(a)(1)", "164.514(e)(1)", "164.502(d)(2)"]

- id: research-waiver-of-authorization
  question: What must an IRB waiver show before we release records for research?
  alsoAsked:
    - What are the criteria for a waiver of authorization?
    - A researcher gave us an IRB approval letter. Is that enough?
    - Can we rely on another institution's review board?
    - What documentation is required for an alteration of authorization?
    - How can a study skip getting patients' signatures?
    - Who must sign a HIPAA waiver for a study?
    - What does minimal risk to privacy mean?
    - Is a partial waiver acceptable?
  askedInSpanish:
    - ¿Qué debe decir la exención del IRB para entregar récords a un estudio?
    - El investigador trajo una carta de aprobación del comité de ética, ¿es suficiente?
    - ¿Cómo puede un estudio usar expedientes sin la firma de los pacientes?
  followUps:
    - What if they have IRB approval?
  keywords: [IRB waiver, waiver of authorization, institutional review board, minimal risk, alteration, waiver criteria, approval letter]
  answer: >-
    You need documentation that an institutional review board or privacy board waived or altered the
    authorization requirement. General study approval is not enough. It must name the board, give
    the approval date, describe the information needed, say whether review was normal or expedited,
    and be signed by the chair or a designated member. It must also record three findings. Privacy
    risk is minimal, given plans to protect and destroy identifiers and written promises against
    reuse. The research could not practicably be done without the waiver. And it could not
    practicably be done without the information. You may reasonably rely on an outside board's
    documentation.
  citations: ["164.512(i)(1)(i)", "164.512(i)(2)", "164.512(i)(2)(ii)"]

- id: privacy-boards
  question: What is a privacy board, and do we need one?
  alsoAsked:
    - Who must sit on a HIPAA privacy board?
    - How is a privacy board different from an IRB?
    - Does a small practice have to create its own review board for research?
    - Can the privacy officer approve a research waiver alone?
    - When may a privacy board use expedited review?
    - Is an unaffiliated member required?
    - What quorum and vote does a privacy board need?
    - Can the study's investigator vote on the waiver?
  askedInSpanish:
    - ¿Qué es una junta de privacidad para investigaciones?
    - ¿Un consultorio pequeño necesita su propio comité para aprobar estudios?
    - ¿En qué se diferencia un privacy board de un IRB?
  keywords: [privacy board, board membership, unaffiliated member, expedited review, conflict of interest, quorum]
  answer: >-
    A privacy board is an alternative to an institutional review board for approving waivers of
    research authorization. You need not create one, since you may rely on an outside board. Its
    members must have varied backgrounds and suitable expertise. At least one must have no
    affiliation with you, the researcher's organization or the sponsor, and no relative who does.
    Nobody may review a project in which they have a conflict of interest. Normal review takes a
    meeting of a majority of members, including an unaffiliated one, and approval by a majority of
    those present. For minimal privacy risk, the chair or designated members may use expedited
    review.
  citations: ["164.512(i)(1)(i)(B)", "164.512(i)(2)(iv)(B)", "164.512(i)(2)(iv)(C)"]

- id: reviews-preparatory-to-research
  question: May a researcher look at our charts to plan a study?
  alsoAsked:
    - What is a review preparatory to research?
    - A sponsor wants to know how many of our patients would qualify for a trial.
    - Can an investigator do a feasibility check without authorization?
    - May a researcher take notes with names off site while designing a protocol?
    - What representations do we need for pre-screening records?
    - Is an IRB waiver needed just to count eligible cases?
    - Can charts be browsed to develop a research question?
    - Can study planning be done by remote access?
  askedInSpanish:
    - ¿Un investigador puede revisar expedientes para planear un estudio?
    - El patrocinador quiere saber cuántos pacientes calificarían para un ensayo.
    - ¿Qué es una revisión preparatoria para investigación?
  keywords: [preparatory to research, feasibility, protocol design, pre-screening, no removal, researcher representations]
  answer: >-
    You may let a researcher review records to prepare a study without an authorization or a board
    waiver. First obtain their assurance of three things: the review is solely to design a protocol
    or do similar preparation, no patient information will be taken out of your practice, and the
    information is necessary for the research. Getting this in writing is wise. The researcher may
    count or identify eligible patients, but may not leave with or download names or other
    identifiable details. Limit access to what is needed and log disclosures to outside researchers.
    Carrying out the study itself requires a further basis.
  citations: ["164.512(i)(1)(ii)", "164.512(i)(1)(ii)(B)"]

- id: recruiting-patients-for-studies
  question: May we contact patients or share their names to recruit for a clinical trial?
  alsoAsked:
    - Can our doctor tell a patient about a study she might qualify for?
    - A research company wants a list of our diabetic patients to call.
    - How did a clinical trial recruiter get my name?
    - Does study recruitment require authorization?
    - Can we mail our own patients an invitation to join research?
    - What is a partial waiver for recruitment?
    - May an outside coordinator phone eligible people?
    - Can we be paid per patient name referred to a trial?
    - A research company wants names of our diabetics for a drug trial. Can we give them?
    - Can we tell our patients about a study?
  askedInSpanish:
    - ¿Podemos invitar a nuestros pacientes a un ensayo clínico?
    - Una compañía de estudios quiere la lista de nuestros diabéticos para llamarlos.
    - ¿Hace falta autorización para reclutar pacientes para una investigación?
  keywords: [study recruitment, clinical trial, eligible patients, invitation letter, partial waiver, recruiter, enroll]
  answer: >-
    Your own clinicians and staff may identify patients who might qualify for a study and talk with
    them about joining, but may not simply give their names to an outside researcher or sponsor.
    Handing over names needs each patient's authorization or a waiver for recruitment from an
    institutional review board or privacy board. A simple approach is to give patients the study's
    contact details and let them call. Being paid for names, or to promote a study, can trigger the
    rules on sales and marketing, so get advice first.
  citations: ["164.512(i)(1)(ii)", "164.502(a)(1)(i)", "164.512(i)(1)(i)", "164.508(a)(1)"]

- id: research-on-deceased-patients
  question: May records of deceased patients be used for research?
  alsoAsked:
    - Does a study of decedents need the family's authorization?
    - What must a researcher represent to use information about people who have died?
    - Is an IRB waiver required for a mortality chart review?
    - Can we ask the investigator for proof of death?
    - Can my late mother's file be studied without the estate's consent?
    - A scientist wants charts of patients who passed away from a rare disease.
    - What is the decedent research exception?
    - Does the exception cover living relatives mentioned in the file?
  askedInSpanish:
    - ¿Se pueden usar expedientes de pacientes fallecidos para investigación?
    - ¿Un estudio sobre personas que murieron necesita permiso de la familia?
    - Un científico pide los récords de pacientes difuntos.
  keywords: [decedent research, deceased records, mortality study, proof of death, researcher representation, no estate consent]
  answer: >-
    You may use or disclose a deceased patient's information for research without an authorization
    from the estate or a board waiver. The researcher must assure you that the request is solely for
    research on information about people who have died, and that the information is necessary for
    that research. They must also provide proof of death if you ask for it. The permission does not
    cover studying living relatives through those records. Share the minimum necessary, keep the
    assurances on file and log the disclosure. Information about someone who died more than 50 years
    ago is no longer protected by HIPAA.
  citations: ["164.512(i)(1)(iii)", "164.502(f)"]

- id: research-authorizations
  question: How is a research authorization different from an ordinary one?
  alsoAsked:
    - Can HIPAA authorization be combined with the informed consent for a study?
    - May a research authorization have no expiration date?
    - Can I join a trial without agreeing to share my data?
    - Can one form cover future unspecified research?
    - What happens to my data if I withdraw from a study?
    - May optional biobanking be on the same form as the main trial?
    - Can researchers keep using information after a participant revokes?
    - Can study treatment depend on signing?
  askedInSpanish:
    - ¿En qué se diferencia la autorización para un estudio de una normal?
    - ¿Se puede unir la autorización de HIPAA al consentimiento del ensayo clínico?
    - ¿Qué pasa con mis datos si me retiro de la investigación?
  keywords: [research authorization, informed consent, future research, biobank, end of study, withdraw from study, conditioned and unconditioned]
  answer: >-
    A research authorization needs the usual elements but has extra flexibility. It may be combined
    with the study's consent form or other research permissions, and it may last until the end of
    the study or have no expiration. You may require it as a condition of research-related
    treatment. If the form also covers optional activities, such as tissue banking, it must clearly
    separate them and let the person opt in. HHS guidance says it may cover future research that is
    adequately described. Participants may revoke in writing, though HHS guidance says data already
    collected may still be used as needed to preserve the study's integrity.
  citations: ["164.508(b)(3)(i)", "164.508(c)(1)(v)", "164.508(b)(4)(i)", "164.508(b)(5)"]

- id: quality-improvement-versus-research
  question: Is our project quality improvement or research?
  alsoAsked:
    - When does a chart audit become research under HIPAA?
    - How does the Privacy Rule define research?
    - What does generalizable knowledge mean?
    - Do we need an IRB to measure our own outcomes?
    - We want to publish the results of a QI project. Does that change things?
    - Is tracking our infection rate a study?
    - Where is the line between operations and a research study?
    - Can an internal outcomes evaluation go ahead without authorization?
  askedInSpanish:
    - ¿Nuestro proyecto es mejora de calidad o investigación?
    - ¿Necesitamos un IRB para medir nuestros propios resultados?
    - ¿Cuándo una auditoría de expedientes se convierte en un estudio?
  keywords: [quality improvement, QI project, generalizable knowledge, outcomes evaluation, research definition, primary purpose]
  answer: >-
    A project's primary purpose decides whether it is quality improvement or research. Reviewing
    records to assess or improve your own care, including measuring outcomes and developing
    guidelines, is a health care operation and needs no authorization. A systematic investigation
    designed to produce knowledge that applies beyond your practice is research, and needs an
    authorization, a board waiver or another research permission. Later deciding to publish does not
    by itself make a quality project research, but anything published must be de-identified or
    authorized. If the main aim shifts toward general findings, meet the research rules from then
    on. Write down the purpose at the start, and ask an institutional review board about close
    cases.
  citations: ["164.501", "164.506(c)(1)", "164.512(i)(1)"]

- id: case-reports-and-presentations
  question: May we use a patient's case in a lecture, article or study club?
  alsoAsked:
    - Do case reports require patient authorization?
    - Can I show X-rays at a continuing education course?
    - May our dentist present a case at a conference?
    - My doctor wrote about me in a journal without asking.
    - Is changing the name enough to publish a patient story?
    - Can I submit patient cases for my board certification portfolio?
    - Can clinical photos go in a textbook?
    - What must be removed from teaching slides for an outside audience?
    - The doctor wants to show an implant case at his study club. Does the patient sign?
    - Patient X-rays in CE slides?
  askedInSpanish:
    - ¿Podemos presentar el caso de un paciente en una conferencia?
    - ¿Puedo enseñar radiografías en un curso de educación continua?
    - ¿Basta con cambiar el nombre para publicar un caso clínico?
  followUps:
    - What if it's for a lecture?
  keywords: [case report, conference presentation, journal article, study club, continuing education, teaching slides, publication]
  answer: >-
    To present or publish a case outside your practice, either de-identify it fully or get the
    patient's signed authorization. De-identifying takes more than changing the name. Remove dates
    other than the year, ages over 89 and years that reveal them, locations smaller than a state,
    record numbers, recognizable photos and the rest of the 18 safe harbor identifiers, including
    text embedded in images. If you know that the case is so unusual or well publicized that the
    person could still be recognized, it is not de-identified. Teaching within your own supervised
    training program is a health care operation and needs no authorization. Journals and certifying
    boards often have their own consent requirements.
  citations: ["164.508(a)(1)", "164.514(b)(2)", "164.514(b)(2)(ii)"]

- id: de-identified-information
  question: What is de-identified information, and does HIPAA apply to it?
  alsoAsked:
    - Can we share anonymous patient data freely?
    - Is removing the name enough to take data outside HIPAA?
    - What are the two methods of de-identification?
    - Can anonymized records be sold without my consent?
    - Does using initials make information de-identified?
    - May we publish aggregate statistics about our patients?
    - When does health information stop being PHI?
    - Is anonymized the same as de-identified?
    - I swapped the names for initials in a spreadsheet. Is it anonymous now?
    - Is blacking out the name enough?
  askedInSpanish:
    - ¿Qué es la información desidentificada?
    - ¿HIPAA aplica a los datos anónimos?
    - ¿Basta con quitar el nombre para poder compartir los datos?
  followUps:
    - What if we take the names off?
    - What if the data is anonymous?
  keywords: [de-identified, anonymized, anonymous data, aggregate statistics, remove names, two methods, no longer PHI]
  answer: >-
    HIPAA does not apply to de-identified information, meaning information that does not identify
    anyone and gives no reasonable basis to think it could. HIPAA recognizes only two ways to get
    there. A qualified expert can determine and document that the risk of identification is very
    small (expert determination). Or, under the safe harbor method, you can remove 18 listed kinds
    of identifiers and have no actual knowledge that what remains could identify someone. Deleting
    names or using initials is not enough. Properly de-identified information falls outside the
    Privacy Rule and may be used or shared without authorization, subject to state law and your
    contracts. If it is ever re-identified, HIPAA applies to it again in your hands.
  citations: ["164.514(a)", "164.514(b)", "164.502(d)(2)"]

- id: safe-harbor-eighteen-identifiers
  question: Which 18 identifiers must be removed under the safe harbor method?
  alsoAsked:
    - List the HIPAA identifiers.
    - What do we strip out to de-identify a spreadsheet?
    - How does safe harbor de-identification work?
    - Is an IP address or device serial number an identifier?
    - Can we leave in the chart number or last four digits of the SSN?
    - Do relatives' and employers' names have to come out too?
    - What is the actual knowledge condition?
    - Do free-text notes need scrubbing?
  askedInSpanish:
    - ¿Cuáles son los 18 identificadores de HIPAA?
    - ¿Qué datos hay que quitar para anonimizar una hoja de cálculo?
    - ¿Cómo funciona el método de puerto seguro para desidentificar?
  followUps:
    - Which identifiers have to come out?
  keywords: ["18 identifiers", safe harbor, strip identifiers, scrub, redact, actual knowledge, identifier list]
  answer: >-
    Remove these 18 identifiers of the patient, relatives, employers and household members: names;
    places smaller than a state; dates other than the year, ages over 89, and any year that reveals
    such an age, such as a birth year (these may be grouped as 90 or older); phone numbers; fax
    numbers; email addresses; Social Security numbers; medical record numbers; health plan numbers;
    account numbers; certificate or license numbers; vehicle identifiers; device identifiers; web
    addresses; IP addresses; biometrics such as fingerprints and voiceprints; full-face and
    comparable images; and any other unique number, characteristic or code. The first three ZIP code
    digits may often stay. You also must have no actual knowledge that the remainder could identify
    someone. HHS guidance says partial identifiers, such as initials, must go too, including in free
    text.
  citations: ["164.514(b)(2)", "164.514(b)(2)(i)", "164.514(b)(2)(i)(C)", "164.514(b)(2)(ii)"]

- id: safe-harbor-zip-codes-dates-ages
  question: Can de-identified data include ZIP codes, dates or ages?
  alsoAsked:
    - What is the three-digit ZIP code rule?
    - May we keep the month and year of service?
    - How do we report patients older than 89?
    - Is date of birth an identifier if there is no name?
    - Can county or city stay in a safe harbor data set?
    - What is the 20,000 population threshold?
    - Is year of birth allowed?
    - We need exact visit dates for analysis. What are our options?
  askedInSpanish:
    - ¿Los datos desidentificados pueden llevar código postal, fechas o edades?
    - ¿Podemos dejar el año de nacimiento en datos anónimos?
    - ¿Cómo se reportan los pacientes mayores de 89 años?
  followUps:
    - Can we keep the ZIP codes?
  keywords: [ZIP code, three-digit ZIP, "20000 people", dates of service, age over 89, birth year, geographic data]
  answer: >-
    De-identified data may generally keep only the first three ZIP digits, the year of a date, and
    ages up to 89. Under the safe harbor method, you may keep the state but not the street, city,
    county or full ZIP code. The first three ZIP digits may stay if current Census data shows that
    the area sharing them has more than 20,000 people. Otherwise change them to 000. For dates
    directly related to a person, such as birth, visit, discharge or death, keep only the year. Ages
    up to 89 may stay. Older ages, and any dates or years that reveal them, must be removed or
    grouped as 90 or older. If you need more detail, use an expert determination or a limited data
    set.
  citations: ["164.514(b)(2)(i)(B)", "164.514(b)(2)(i)(C)"]

- id: expert-determination
  question: How does the expert determination method of de-identification work?
  alsoAsked:
    - Who qualifies as a de-identification expert?
    - What does a very small risk of re-identification mean?
    - Can a statistician approve keeping dates in our data?
    - Is there an alternative to removing all 18 identifiers?
    - What documentation does statistical de-identification need?
    - Does an expert's opinion expire?
    - Can our IT person declare a data set anonymous?
    - A vendor says its data is expert-determined. What should we ask for?
  askedInSpanish:
    - ¿Cómo funciona la desidentificación por determinación de un experto?
    - ¿Quién califica como experto para anonimizar datos?
    - ¿Hay alguna alternativa a quitar los 18 identificadores?
  keywords: [expert determination, statistician, very small risk, statistical method, re-identification risk, expert report]
  answer: >-
    Under the expert determination method, a person with suitable knowledge and experience in
    accepted statistical and scientific de-identification techniques analyzes the data. They must
    conclude that there is a very small risk that the expected recipient could identify anyone,
    using the data alone or with other reasonably available information. They must document their
    methods and results. This can preserve details, such as dates, that the safe harbor method would
    remove. HHS guidance says no particular degree or certification is required and no single number
    defines very small. Keep the report, follow its conditions, and seek a new review if the data or
    the recipients change.
  citations: ["164.514(b)(1)", "164.514(b)(1)(ii)"]

- id: re-identification-codes
  question: May we keep a code that links de-identified data back to patients?
  alsoAsked:
    - Can we replace names with study ID numbers?
    - Is coded or pseudonymized data still PHI?
    - Can the medical record number serve as the key?
    - May a code be built from initials and birth date?
    - Is a hashed Social Security number acceptable as an identifier?
    - Can we give the recipient the crosswalk?
    - What are the rules on re-identification?
    - What happens if anonymous data gets matched back to a person?
  askedInSpanish:
    - ¿Podemos guardar un código que conecte los datos anónimos con el paciente?
    - ¿Se pueden cambiar los nombres por números de estudio?
    - ¿El número de expediente puede servir de clave en datos desidentificados?
  keywords: [re-identification, code, key, crosswalk, pseudonym, study ID, hashed identifier, linking]
  answer: >-
    You may label de-identified records with a code that lets your practice link them back to
    patients. The code must not be derived from or related to information about the person, or
    otherwise be translatable into their identity. A random number works, but initials, part of a
    birth date or the chart number does not. You may not use or disclose the code for any other
    purpose, or reveal how to reverse it. Giving someone the key counts as disclosing protected
    health information, and any data you re-identify is protected again. Store the key separately,
    with tightly limited access.
  citations: ["164.514(c)", "164.502(d)(2)(i)", "164.502(d)(2)(ii)"]

- id: creating-de-identified-data
  question: Do we need patients' permission to de-identify their information?
  alsoAsked:
    - May a covered entity use PHI to create de-identified data?
    - Can we hire a company to anonymize our records?
    - Can our software vendor de-identify our data and keep it?
    - Can I opt out of having my records anonymized?
    - May a vendor train AI on de-identified versions of our charts?
    - Can we send raw files to a buyer who promises to strip the names?
    - Our EHR contract has a de-identification clause. What does it allow?
    - Is de-identifying itself a use of PHI?
  askedInSpanish:
    - ¿Necesitamos permiso de los pacientes para anonimizar sus datos?
    - ¿El proveedor del software puede desidentificar nuestros récords y quedárselos?
    - ¿Podemos contratar a una empresa para quitar los identificadores de los expedientes?
  keywords: [create de-identified data, vendor de-identification, data rights clause, AI training, anonymize records, secondary use]
  answer: >-
    You do not need patients' permission to de-identify their information, whether or not you will
    be the one using the result. You may do it yourself or give the records to a business associate
    to do it. You may not send identifiable records to anyone else on a promise that they will
    remove the identifiers later. A vendor may de-identify your data only if its business associate
    agreement allows that. Once properly de-identified, the data is outside HIPAA and could be sold
    or used to train software, so read such clauses closely and negotiate limits if you want them.
    State law may add restrictions.
  citations: ["164.502(d)(1)", "164.502(a)(3)", "164.501"]

- id: limited-data-set
  question: What is a limited data set?
  alsoAsked:
    - How does a limited data set differ from de-identified data?
    - Can we share dates and ZIP codes with a researcher without authorization?
    - Which direct identifiers must come out of an LDS?
    - Is a limited data set still PHI?
    - For what purposes may a limited data set be used?
    - Can partly anonymized records be used for marketing?
    - May we send dates of service to a benchmarking project?
    - Do limited data set disclosures go in the accounting?
  askedInSpanish:
    - ¿Qué es un conjunto limitado de datos?
    - ¿Podemos darle fechas y códigos postales a un investigador sin autorización?
    - ¿En qué se diferencia un limited data set de los datos anónimos?
  keywords: [limited data set, LDS, direct identifiers, dates and ZIP codes, partially de-identified, "16 identifiers", benchmarking]
  answer: >-
    A limited data set is patient information with 16 kinds of direct identifiers removed, for the
    patient and their relatives, employers and household members. Those include names, street
    addresses, phone and fax numbers, email and web addresses, IP addresses, Social Security,
    record, plan, account and license numbers, vehicle and device identifiers, biometrics and
    full-face images. Unlike safe harbor data, it may keep full dates, ages, city, state and ZIP
    code. It is still protected health information. You may use or share it without an authorization
    only for research, public health or health care operations, and only under a data use agreement.
    These disclosures need not appear in an accounting.
  citations: ["164.514(e)(2)", "164.514(e)(3)", "164.514(e)(1)"]

- id: data-use-agreement
  question: What must a data use agreement say?
  alsoAsked:
    - When do we need a DUA?
    - What are the required terms for sharing a limited data set?
    - Is a data use agreement the same as a business associate agreement?
    - Can the recipient of a limited data set contact patients?
    - A university sent us a data sharing contract. What should we check?
    - Do we need a DUA for fully de-identified data?
    - Must the recipient's subcontractors follow the same limits?
    - What does a researcher promise when receiving partly identified data?
  askedInSpanish:
    - ¿Qué debe decir un acuerdo de uso de datos?
    - ¿Cuándo necesitamos un DUA?
    - Una universidad mandó un contrato para compartir datos, ¿qué revisamos?
  keywords: [data use agreement, DUA, data sharing contract, recipient obligations, no re-identification, required terms]
  answer: >-
    A data use agreement, which you need before sharing a limited data set, must state the permitted
    uses and disclosures, confined to research, public health or health care operations, and who may
    use or receive the data. It cannot allow anything you could not do yourself. The recipient must
    promise to use and disclose the data only as agreed or as the law requires, safeguard it, report
    any other use or disclosure it learns of, bind its agents to the same terms, and not identify or
    contact the individuals. It is different from a business associate agreement, and HIPAA requires
    neither for fully de-identified data.
  citations: ["164.514(e)(4)(ii)", "164.514(e)(4)(i)"]

- id: data-use-agreement-violations
  question: What must we do if a recipient breaks a data use agreement?
  alsoAsked:
    - A researcher tried to re-identify the limited data set we provided.
    - Are we liable for a data recipient's misuse?
    - Do we have to report a DUA violation to HHS?
    - The university passed our data set to someone not named in the contract.
    - When must we stop sending data to a limited data set recipient?
    - What if we are the recipient and we violated the terms?
    - Must we monitor how a limited data set is used?
    - What does curing a data use violation involve?
  askedInSpanish:
    - ¿Qué hacemos si alguien incumple el acuerdo de uso de datos?
    - Un investigador intentó identificar a los pacientes en los datos que le dimos.
    - ¿Hay que reportar a HHS la violación de un DUA?
  keywords: [DUA violation, data misuse, cure the breach, stop disclosures, report to Secretary, recipient noncompliance]
  answer: >-
    If you know of a pattern of activity or a practice by the recipient that materially violates a
    data use agreement, you must take reasonable steps to fix or end it. If those steps fail, you
    must stop disclosing information to that recipient and report the problem to HHS. Knowing and
    doing nothing puts you out of compliance. A covered entity that receives a limited data set and
    breaks the agreement violates HIPAA itself. Because a limited data set is still protected health
    information, also assess whether the incident requires breach notification. Keep a record of
    what you learned and did.
  citations: ["164.514(e)(4)(iii)", "164.514(e)(4)(iii)(B)"]
