- id: treatment-payment-operations-overview
  question: What does "treatment, payment and health care operations" mean?
  alsoAsked:
    - What is TPO?
    - Which routine activities need no patient authorization?
    - Explain the TPO exception in simple terms.
    - My privacy notice mentions treatment, payment and operations. What are those?
    - What does section 164.506 allow?
    - How does HIPAA define treatment?
    - What are the three everyday purposes for using PHI?
    - Are there limits on sharing for care, billing and running the office?
    - Our training video kept saying TPO and never explained it. What is it?
    - TPO in plain English?
  askedInSpanish:
    - ¿Qué significa tratamiento, pago y operaciones de atención médica?
    - ¿Qué quiere decir TPO en HIPAA?
    - ¿Para qué usos de rutina no hace falta la firma del paciente?
  keywords: [TPO, treatment, payment, health care operations, routine purposes, core activities, definition]
  answer: >-
    Treatment, payment and health care operations, often shortened to TPO, are the three routine
    purposes for which you may use and share patient information without an authorization. Treatment
    is giving, coordinating or managing care, including consultations and referrals. Payment is the
    work of getting reimbursed, such as eligibility checks, claims and collections. Operations are
    listed activities that keep a practice running, such as quality review, training, audits and
    business management. The minimum necessary standard applies to payment and operations, but not
    to disclosures to a provider for treatment. Psychotherapy notes, marketing and sales of
    information have separate authorization rules, and agreed restrictions and stricter state laws
    still apply.
  citations: ["164.506(c)", "164.506(a)", "164.501"]

- id: sharing-with-other-providers-for-treatment
  question: Do we need a signed release to send records to another treating provider?
  alsoAsked:
    - May a covered entity disclose PHI to a specialist without authorization?
    - Can we send X-rays to the oral surgeon we referred to?
    - The hospital wants our patient's last visit notes. Can we just send them?
    - Can my doctors talk to each other without my permission?
    - Another office refuses to send us records until the patient signs a form.
    - The patient's new dentist asked for the chart. Is a release required?
    - Can we share with an out-of-state or cash-only provider who is treating the patient?
    - Does a referral require consent?
    - We're sending her to a dermatologist. Does she have to sign before the chart goes over?
    - The emergency room is calling for our patient's medication list. Is a release needed?
    - Another practice that treats our patient wants her lab results. Does she have to sign first?
    - Can we fax notes to the surgeon or specialist without the patient's consent?
    - We are referring a patient for physical therapy or home health. Can her notes go without a signed form?
    - The periodontist we refer to wants the latest bitewings and charting. Does the patient sign first?
    - An ER nurse is on line two asking for our patient's medication list. Can I read it to her?
    - The oral surgeon's office needs the pano before tomorrow's extraction, and we can't reach the patient. Send it?
    - A cardiologist's office refuses to give us their consult note without a release. Are they right?
    - Her nursing home called for the last visit note so they can continue her care. Is that okay?
    - Okay to shoot X-rays over to the endodontist?
    - Release needed for an ortho referral?
    - Can urgent care have her allergy list?
    - The OB wants our labs, no form. Fine?
  askedInSpanish:
    - ¿Necesitamos autorización firmada para mandar el récord a otro médico?
    - ¿Podemos enviar el expediente al especialista sin permiso del paciente?
    - El dentista nuevo pide las radiografías, ¿hace falta un release?
    - ¿Mis doctores pueden compartir mi historia clínica sin mi firma?
  followUps:
    - What if it's going to another doctor?
    - What about a specialist we refer to?
    - And if the hospital asks for it?
    - Even with nothing signed?
    - What if it's a specialist asking?
  keywords: [referral, specialist, continuity of care, provider to provider, transfer records, new doctor, treatment disclosure, no release needed]
  answer: >-
    You may send records to another doctor or other health care provider for the patient's treatment
    without a signed release: HIPAA requires no authorization. This covers referrals, hospitals,
    labs, nursing homes and a patient's new doctor or dentist, whether or not the recipient is
    covered by HIPAA. The minimum necessary limit does not apply, and no business associate
    agreement is needed. Confirm who is asking if you do not know them, and send the records safely.
    The exceptions are psychotherapy notes, a restriction you agreed to, and stricter laws, such as
    state consent rules or the federal rules for substance use disorder program records. A policy of
    always demanding a form can delay care needlessly.
  citations: ["164.506(c)(2)", "164.502(b)(2)(i)", "164.501"]

- id: consulting-a-colleague
  question: May a clinician discuss a case with a colleague who is not treating the patient?
  alsoAsked:
    - Are curbside consults allowed?
    - Can providers consult about a patient's condition without written authorization?
    - Can our dentist show an X-ray to an outside specialist for an opinion?
    - My doctor asked another doctor about me without telling me.
    - May we present a patient at a tumor board?
    - Can a physician phone a colleague for advice on a case?
    - Is briefing the on-call doctor permitted?
    - Can I get a peer's second opinion on a tricky diagnosis?
    - The doctor wants to ask his old classmate, an oral pathologist, about an odd lesion. Can he?
    - Our physician would like a curbside opinion from the dermatologist next door. Does the patient sign?
    - A dentist is covering for us over the weekend. Can we brief her on two problem cases?
    - I want to run a confusing EKG by a cardiologist friend who'll never see the patient. Okay?
    - Curbside consults okay?
    - Can the doc pick a colleague's brain?
    - Okay to show a mentor the X-ray for advice?
    - Can we bounce a case off another dentist?
    - Release needed for an informal second look?
  askedInSpanish:
    - ¿Puede el médico consultar un caso con un colega?
    - ¿Se le puede enseñar una placa a otro dentista para pedirle su opinión?
    - ¿Está permitido comentar el caso con el doctor de guardia?
  followUps:
    - What if it's just to get a colleague's opinion?
    - Even just for advice?
    - What if he never sees the patient?
  keywords: [consultation, curbside consult, colleague, second opinion, case conference, tumor board, on-call coverage, peer advice]
  answer: >-
    Yes, a clinician may discuss a case with a colleague to get advice on the patient's care.
    Consulting another provider counts as treatment, so it needs no authorization even if the
    colleague never meets the patient. That includes informal opinions, case conferences held to
    plan care, and handoffs to a covering clinician. Use a private setting or a secure channel, and
    leave out identifying details that add nothing. The purpose must really be care. Sharing a case
    because it is interesting is not treatment. Posting to a social media group or open forum, even
    one for clinicians, exposes the case to people who are not consulting, so fully de-identify it
    or get the patient's authorization.
  citations: ["164.506(c)(2)", "164.501", "164.506(c)(1)"]

- id: sharing-with-pharmacies-and-labs
  question: Can we share information with a pharmacy, lab or supplier without the patient's consent?
  alsoAsked:
    - May a pharmacist fill a phoned-in prescription for a new patient without written consent?
    - The pharmacy called asking for a diagnosis code. Can we give it?
    - Can we put the patient's name on a dental lab slip?
    - May we verify a contact lens prescription for a seller?
    - A medical equipment company wants chart notes for a wheelchair order.
    - Can a specialist use referral information to schedule before the first visit?
    - Can my pharmacist tell my doctor what else I am taking?
    - Is e-prescribing a permitted disclosure?
    - Walgreens is calling to double-check the amoxicillin dose on a script. Can I answer them?
    - We send impressions out for crowns with the patient's name on the slip. Do we need her permission?
    - Quest says the requisition is missing a diagnosis. Can we give it over the phone?
    - A back brace company we never heard of keeps faxing for chart notes. Should we send them?
    - Can I call a refill in to CVS?
    - Okay to tell the pharmacist about her allergy?
    - Can the CPAP supplier have the sleep study?
    - Names on denture lab cases okay?
    - Does Labcorp need a release from the patient?
  askedInSpanish:
    - La farmacia llamó pidiendo el diagnóstico, ¿se lo podemos dar?
    - ¿Podemos mandar datos del paciente al laboratorio sin su consentimiento?
    - ¿Se puede poner el nombre del paciente en la orden del laboratorio dental?
  followUps:
    - What about the pharmacy?
    - Can we give it to the lab?
    - What about the drugstore?
    - And the crown lab?
  keywords: [pharmacy, prescription, dental lab, laboratory order, medical equipment supplier, diagnosis code, contact lens, e-prescribing]
  answer: >-
    Yes, you may share information with a pharmacy, clinical or dental lab, or supplier of
    prescribed equipment for a patient's treatment without consent or authorization, because they
    are health care providers. No business associate agreement is needed. You may phone in
    prescriptions, answer questions about an order, verify a prescription and send the clinical
    details needed to fill it. They may use that information before ever meeting the patient. You
    may also give them what they need to bill for their services, limited to the minimum necessary.
    Be wary of unsolicited requests from suppliers the patient never chose. Confirm that the order
    is real before you send chart notes.
  citations: ["164.506(c)(2)", "164.506(c)(3)", "164.501"]

- id: care-coordination-with-social-services
  question: May we share information with social service agencies to coordinate a patient's care?
  alsoAsked:
    - Can we refer a patient to a housing or meal program without a release?
    - Does treatment include coordinating with a third party that is not a provider?
    - Can we talk to a patient's case manager or social worker?
    - May we give details to a transportation service to arrange rides to dialysis?
    - Can a clinic tell a community organization about a patient's needs?
    - Can we connect someone with home support services without an authorization?
    - May a mental health provider contact a shelter on a client's behalf?
    - My doctor gave my name to a food assistance program.
    - A frail patient needs Meals on Wheels for his diet. Can we give them his details?
    - Can we call a housing caseworker about her health needs?
  askedInSpanish:
    - ¿Podemos hablar con la trabajadora social del paciente?
    - ¿Se puede referir a un paciente a un programa de comidas o vivienda sin su firma?
    - ¿Le podemos dar datos al servicio de transporte que lo lleva a diálisis?
  followUps:
    - What about her case manager?
  keywords: [care coordination, social services, case manager, housing, community organization, social worker, meal program, transportation]
  answer: >-
    Yes, you may share information with a social service organization without an authorization when
    you believe its help is a necessary part of, or may further, the patient's health care. HHS
    guidance says that coordinating care in this way is treatment. An example is arranging meals or
    supportive housing for a patient whose condition calls for it. If the recipient is not a health
    care provider, share only the minimum necessary. Such organizations are often outside HIPAA, so
    it is wise to discuss the referral with the patient first. For services unrelated to health
    care, get a signed authorization.
  citations: ["164.506(c)(1)", "164.501", "164.502(b)"]

- id: family-history-and-relatives-treatment
  question: May one patient's information be used to treat a relative or another patient?
  alsoAsked:
    - Can my doctor share my genetic test result with my sister's physician?
    - May we collect family medical history?
    - May a provider disclose PHI for the treatment of a different individual?
    - Can the mother's prenatal records go to the baby's pediatrician?
    - Can we write a relative's illness in a patient's chart without their permission?
    - Can I tell my doctor about my father's cancer?
    - Whose record is the family history section?
    - A cardiologist wants our patient's results to assess her son's risk.
  askedInSpanish:
    - ¿Puede mi médico compartir mi prueba genética con el doctor de mi hermana?
    - ¿Podemos anotar los antecedentes familiares sin permiso de los parientes?
    - ¿Se puede mandar el récord prenatal de la madre al pediatra del bebé?
  keywords: [family medical history, hereditary condition, relative's doctor, genetic risk, another patient's treatment, newborn, sibling]
  answer: >-
    Yes, you may give one patient's information to a provider who is treating someone else, such as
    a relative at risk of an inherited condition. HHS guidance says the treatment permission covers
    this. The disclosure goes to the relative's provider, not directly to the relative. It is
    optional, and it must respect any restriction you agreed to, the rules on psychotherapy notes
    and state genetic privacy laws. Patients are free to tell you their family history, and you may
    record it without the relatives' permission. Once recorded, it is part of that patient's own
    protected information. Where practical, ask the first patient before sharing their results.
  citations: ["164.506(c)(2)", "164.506(c)(1)", "164.522(a)(1)"]

- id: consent-versus-authorization
  question: What is the difference between consent and authorization under HIPAA?
  alsoAsked:
    - Must patients sign a HIPAA consent form before we treat or bill?
    - Is consent for treatment, payment and operations optional?
    - Does our general intake consent cover any release?
    - Is the privacy notice acknowledgment the same as permission to share?
    - I never signed anything, so how can they use my information for care?
    - Can a consent form replace an authorization?
    - Is informed consent to a procedure a HIPAA document?
    - Do we need a yearly consent to use PHI?
    - Everyone signs our general consent at intake. Is that the same as a release?
    - Consent form versus authorization?
  askedInSpanish:
    - ¿Cuál es la diferencia entre consentimiento y autorización?
    - ¿El paciente tiene que firmar un consentimiento de HIPAA antes de atenderlo?
    - ¿Hay que renovar el consentimiento de privacidad todos los años?
  followUps:
    - Is that the same as the consent they sign at intake?
  keywords: [consent, authorization, intake form, optional consent, acknowledgment, informed consent, blanket permission]
  answer: >-
    Under HIPAA, consent is optional, while an authorization is mandatory for purposes the rule does
    not otherwise allow. Consent is permission to use information for treatment, payment and health
    care operations. You may ask for it in any form you like, but the Privacy Rule does not require
    it, at intake or yearly. An authorization is a detailed signed document needed for such things
    as marketing or most releases to an employer. A general consent can never stand in for a
    required authorization. Neither can the patient's acknowledgment of your privacy notice.
    Informed consent to a procedure is a separate matter, and some states require consent for
    disclosures that HIPAA allows without it.
  citations: ["164.506(b)", "164.508(a)(1)", "164.508(c)"]

- id: billing-insurance-without-authorization
  question: May we send information to the patient's insurer to get paid?
  alsoAsked:
    - What activities count as payment under the Privacy Rule?
    - Do we need a release to submit a claim?
    - The plan wants chart notes for a prior authorization. Can we send them?
    - Why does my insurance company get to see my diagnosis?
    - Can we verify eligibility and benefits before the first visit?
    - May we attach X-rays to a dental claim appeal?
    - Can we give information to secondary insurance for coordination of benefits?
    - The insurer is reviewing medical necessity and asked for records.
    - Does the patient have to consent before we send chart notes for a prior authorization or claim?
    - Delta Dental won't pay for the crown until they see X-rays and a narrative. Can we send them?
    - Aetna denied the claim and we want to appeal with office notes. Does the patient need to sign?
    - I'm calling Humana to check benefits for tomorrow's patients. Can I give names and birth dates?
    - UnitedHealthcare wants clinicals before approving the MRI. Do I need the patient's okay?
    - Can perio charting go with a claim?
    - Release needed for a pre-auth?
    - Okay to give Cigna the diagnosis code?
    - Can her secondary insurance have the op note for the claim?
    - Blue Cross wants notes before paying. Allowed?
  askedInSpanish:
    - ¿Podemos mandar información al seguro médico para cobrar?
    - La aseguranza pide las notas para aprobar el tratamiento, ¿se las enviamos?
    - ¿Hace falta la firma del paciente para someter una reclamación al plan?
  followUps:
    - What about their health insurance?
    - What if the plan asks for the notes?
    - What about the insurance company?
    - And to her insurance, for the claim?
    - Even just to get the claim paid?
    - What about for an appeal?
  keywords: [insurance claim, payment, prior authorization, eligibility check, medical necessity, coordination of benefits, appeal, payer]
  answer: >-
    You may give the patient's health insurer the information needed to get paid, without the
    patient's authorization. Payment covers eligibility checks, claims, appeals, coordination of
    benefits, prior authorization, medical necessity review and collections. Send only the minimum
    necessary, which usually means the records for the service in question. You may rely on the
    plan's request as being the minimum if that is reasonable. Psychotherapy notes still need an
    authorization. If a service was paid in full by the patient, or by someone other than the plan,
    and the patient asked you not to tell the plan, you must withhold it unless the law requires the
    disclosure.
  citations: ["164.506(c)(1)", "164.501", "164.502(b)", "164.522(a)(1)(vi)"]

- id: sharing-for-another-providers-billing
  question: Can we give another provider information so that they can bill?
  alsoAsked:
    - The ambulance company wants the patient's insurance details. May we share them?
    - May a covered entity disclose PHI for the payment activities of another entity?
    - The lab needs a face sheet to submit its claim.
    - Can the anesthesia group get demographics from us for billing?
    - I got a bill from a pathologist I never met. How did they get my address?
    - A radiology office asked for the policy number of someone we referred.
    - Can we help an outside doctor get reimbursed without a release?
    - Can we pass coverage information to a provider that is not covered by HIPAA?
    - The ambulance company wants our patient's insurance so they can bill. Can I give it?
    - Anesthesia group needs a face sheet for its claim.
  askedInSpanish:
    - ¿Podemos darle los datos del seguro a otro proveedor para que facture?
    - La compañía de ambulancias pide la póliza del paciente, ¿se la damos?
    - El laboratorio necesita la dirección del paciente para cobrar.
  keywords: [another provider's billing, face sheet, ambulance, insurance details, demographics, lab billing, recipient's payment]
  answer: >-
    Yes, you may disclose patient information to another health care provider or covered entity for
    that recipient's own payment activities, with no authorization. For example, you may give a lab,
    ambulance service or anesthesia group the patient's address, insurance details and the diagnosis
    that supports its claim. The provider does not have to be covered by HIPAA, and no business
    associate agreement is needed. Verify a requester you do not know, and limit the information to
    the minimum necessary for that bill. Check first whether you have agreed to a restriction that
    covers the information.
  citations: ["164.506(c)(3)", "164.502(b)"]

- id: collection-agencies
  question: May we send an unpaid account to a collection agency?
  alsoAsked:
    - Does the Privacy Rule let us use debt collectors?
    - Was my doctor allowed to send my bill to collections?
    - What information can we give a bill collector?
    - Can we turn over a past-due balance without the patient's okay?
    - Can we use skip tracing to find a patient who owes us?
    - Can we hand off a patient who won't pay to a collector?
    - A guy has owed us $900 since March and ignores every statement. Can we turn him over to collections?
    - Our debt collector asked for the treatment notes along with the ledger. How much should they get?
    - A patient says sending her to collections broke HIPAA, so she owes nothing. Is she right?
    - The doctor wants all accounts over 120 days handed to a recovery firm. Do patients have to agree?
    - Can we sic a collector on nonpayers?
    - What goes in the file for the bill collector?
    - Okay to send a skipped copay to collections?
    - Can collections have her phone and address?
    - Does the debt collector get the diagnosis?
  askedInSpanish:
    - ¿Podemos mandar una cuenta sin pagar a una agencia de cobros?
    - ¿Es legal que mi deuda médica la pasaran a colección?
    - ¿Qué datos del paciente se le pueden dar al cobrador?
  followUps:
    - Can we send it to collections?
    - What if they never pay up?
    - How much can the collector get?
  keywords: [collection agency, debt collector, past due, unpaid bill, medical debt, delinquent account, skip tracing]
  answer: >-
    Yes, you may send an unpaid account to a collection agency without the patient's authorization,
    because collecting a bill is a payment activity. An agency that collects on your behalf is a
    business associate, so sign a business associate agreement first. Give it only the minimum
    necessary, typically the name, contact details, dates of service and amount owed. It rarely
    needs clinical notes or a diagnosis. A proper referral to collections is not a HIPAA violation
    and does not cancel the debt. Federal and state debt collection laws apply as well, and some
    states require notices or waiting periods for medical debt.
  citations: ["164.506(c)(1)", "164.501", "164.502(e)(1)", "164.502(b)"]

- id: warning-other-offices-about-a-patient
  question: May we warn other offices that a patient does not pay or is difficult?
  alsoAsked:
    - Can we tell the dentist down the street that this patient skipped out on her bill?
    - Can local practices share a list of no-shows and nonpayers?
    - Can I post a warning about a rude patient in an office managers' group?
    - Is a patient blacklist between offices allowed?
    - A man skipped out on his bill and is headed to my friend's office. Can I give her a heads-up?
    - The local dental managers keep a list of chronic no-shows. Can we add names?
    - Her new dentist's receptionist asked if she was a good payer. Can I answer?
    - We dismissed a woman for screaming at staff. Can we tip off the clinic next door?
    - Can I warn them he's a deadbeat?
    - Okay to tell another office she's a nightmare?
    - Can offices swap do-not-book lists?
    - Heads-up to the specialist that he doesn't pay?
    - Can we name a serial canceler to other practices?
  askedInSpanish:
    - ¿Podemos avisarle a otro consultorio que un paciente no paga?
    - ¿Se puede compartir una lista de pacientes morosos con otras clínicas?
    - ¿Puedo advertir en un grupo de managers sobre un paciente problemático?
  followUps:
    - Can we warn other offices about him?
    - Not even a friendly heads-up?
    - Can we warn the next office he owes us?
  keywords: [blacklist, nonpayer, difficult patient, warn other offices, no-show list, bad debt]
  answer: >-
    No, you may not warn other offices that a patient is rude, misses appointments or owes you
    money, unless the patient signs an authorization. A name and payment history are protected
    health information, and a courtesy warning is neither treatment nor an effort to collect your
    bill. That rules out shared blacklists and posts in office managers' groups. You may give a
    provider who is treating the patient what bears on that care, such as a concern about
    prescription misuse. You may also use a collection agency under a business associate agreement,
    and warn people able to lessen a serious and imminent threat to someone's safety.
  citations: ["164.502(a)", "164.506(c)", "164.512(j)(1)(i)"]

- id: credit-bureau-reporting
  question: Does HIPAA allow reporting a medical debt to a credit bureau?
  alsoAsked:
    - What may be disclosed to a consumer reporting agency?
    - A doctor's bill is on my credit report. Is that allowed?
    - May we report nonpayment to Equifax, Experian or TransUnion?
    - Which data elements can go to credit agencies?
    - Can we put an unpaid balance on someone's credit?
    - Can an overdue dental balance hurt a patient's credit score?
    - The doctor wants to report a nonpayer to Equifax. Does HIPAA allow it?
    - Can we ding his credit?
  askedInSpanish:
    - ¿HIPAA permite reportar una deuda médica al buró de crédito?
    - ¿Una cuenta del dentista puede salir en mi reporte de crédito?
    - ¿Qué datos del paciente se pueden informar a Equifax?
  followUps:
    - Can we report it to the credit bureaus?
  keywords: [credit bureau, credit report, consumer reporting agency, payment history, credit score, Fair Credit Reporting Act]
  answer: >-
    Yes, HIPAA allows limited reporting to a consumer reporting agency as part of collecting
    payment, with no authorization. The permitted items are the patient's name and address, date of
    birth, Social Security number, payment history and account number, plus the name and address of
    the provider or health plan. Diagnoses and treatment details are not on that list. A report
    limited to these items is not a HIPAA violation. Other rules may still block it. Some states
    restrict or ban medical debt reporting, and federal credit reporting law and the bureaus' own
    policies also apply, so check them before you report.
  citations: ["164.501", "164.506(c)(1)"]

- id: discussing-bills-with-others
  question: May we discuss a patient's bill with a spouse, parent or guarantor?
  alsoAsked:
    - Can a provider contact someone other than the patient to obtain payment?
    - A wife called with a question about her husband's statement.
    - Dad is the policyholder for his 23-year-old. Can we tell him the balance?
    - Can I pay my mother's medical bill and ask about the balance?
    - May we send statements to the responsible party?
    - Can we put the whole family on one account statement?
    - A wife called to pay her husband's balance and asked what the charges are. Can I tell her?
    - Dad is the guarantor for his 22-year-old and wants to know what's owed. Can we say?
    - Our software prints one statement for the whole household. Is that a problem?
    - Her son writes the checks and is questioning a $140 charge. May I go over it with him?
    - Can I tell her husband the balance?
    - Okay to take Grandma's payment and say what's due?
    - Can his wife set up the payment plan?
    - Can a fiancé who's paying hear the total?
    - Family billing on one ledger okay?
  askedInSpanish:
    - ¿Podemos hablar de la factura con el esposo de la paciente?
    - La mamá paga la cuenta de su hijo adulto, ¿le decimos el saldo?
    - ¿Se puede mandar el estado de cuenta a la persona responsable del pago?
  followUps:
    - What if it's only about the bill?
    - What if it's only about the balance?
    - Even if he's the one paying?
  keywords: [guarantor, policyholder, responsible party, spouse's bill, family statement, balance, explanation of benefits, subscriber]
  answer: >-
    Yes, you may discuss a patient's bill with a spouse, parent, guarantor or other person as far as
    needed to get it paid. You may also share billing details with someone involved in paying for
    the care if the patient does not object. Keep to the minimum necessary, usually dates, charges
    and the balance. Paying the bill or holding the insurance policy gives no right to an adult
    patient's chart. Honor any agreed restriction and any reasonable request to send bills
    elsewhere, and take care with combined family statements. The insurer may send its own
    explanation of benefits to the policyholder, so a worried patient should also ask the plan for
    confidential communications.
  citations: ["164.506(c)(1)", "164.510(b)(1)(i)", "164.502(b)", "164.522(b)(1)(i)"]

- id: paying-gives-no-right-to-records
  question: Does paying the bill or holding the insurance give someone a right to the patient's records?
  alsoAsked:
    - Does paying for someone's care entitle me to their records?
    - He says he is the policyholder, so we have to tell him what she was seen for.
    - Can the guarantor get a copy of the chart?
    - Does the subscriber have a right to a dependent's diagnosis?
    - A man says he paid for his girlfriend's implants, so he gets to see her chart. Does he?
    - The policyholder wants to know what his wife was diagnosed with since it's his plan. Do we say?
    - A grandmother footing the bill for her adult grandson wants the visit notes. Can she have them?
    - The guarantor refuses to pay until we show him the records. Must we?
    - He pays, so he gets the file?
    - Does the subscriber see the chart?
    - Does cosigning buy access to records?
    - "\"It's my insurance\" enough to get her notes?"
    - Can whoever foots the bill read the results?
  askedInSpanish:
    - ¿El que paga la cuenta tiene derecho a ver el expediente?
    - Dice que es el titular del seguro y exige saber el diagnóstico de ella.
    - ¿Puedo ver el récord de alguien porque está en mi póliza?
  followUps:
    - Even if he pays the bill?
    - What if he is the policyholder?
    - Even though he's paying for it?
    - But it's her policy?
  keywords: [policyholder, subscriber, guarantor, pays the bill, dependent, explanation of benefits]
  answer: >-
    No, paying the bill or holding the insurance policy gives no right to an adult patient's records
    or diagnosis. That person needs the patient's signed authorization, or legal authority as a
    personal representative. You may tell them the minimum necessary to get the bill paid, usually
    dates, charges and the balance. The parent of a minor usually does have access, but as the
    child's representative, whoever pays. The insurer may send the policyholder an explanation of
    benefits, so a worried patient can ask the plan for confidential communications. If the patient
    pays for a service in full and asks you not to tell the plan, you must agree unless the law
    requires the disclosure.
  citations: ["164.502(a)", "164.502(b)", "164.502(g)(2)", "164.522(a)(1)(vi)"]

- id: card-payments-and-chargebacks
  question: What may we tell a bank or card company about a patient's payment?
  alsoAsked:
    - Can we send records to fight a credit card chargeback?
    - Is running a patient's debit card a disclosure of PHI?
    - A patient disputed the charge with Visa. How do we prove the visit happened?
    - Can the procedure name appear on the card receipt?
    - May we give a bounced check to the bank or our collector?
    - Does depositing patient checks need authorization?
    - My dentist sent my treatment notes to my card issuer.
    - What can go in the description field of a payment processor?
    - A patient disputed her crown charge with Visa. What can we send to fight it?
    - American Express wants proof that we did the work. Can I fax them the chart?
    - Our Square receipts list the procedure name. Is that okay?
    - The bank reversed a $1,200 payment and asked for documents. Do we need the patient's permission to respond?
    - How do we fight a chargeback?
    - Can Mastercard see the X-rays in a dispute?
    - What goes in the Stripe memo line?
    - Okay to send the signed financial agreement to the card company?
    - Diagnosis on a card receipt?
  askedInSpanish:
    - ¿Qué podemos mandar al banco si un paciente disputa un cargo?
    - ¿Se puede enviar el expediente para pelear un contracargo de la tarjeta?
    - ¿Puede salir el nombre del procedimiento en el recibo de la tarjeta?
  followUps:
    - What if they dispute the card charge?
    - What if she disputes the charge?
    - How much can the bank see?
  keywords: [chargeback, credit card dispute, bank, payment processor, receipt, bounced check, card issuer]
  answer: >-
    You may give a bank or card company the minimum necessary to process a payment or answer a
    dispute, without an authorization, because those are payment activities. For an ordinary
    transaction, keep diagnoses and procedure names out of receipts and description fields that the
    processor sees. For a chargeback, begin with the signed financial agreement, the receipt and
    proof of the service date, and remove clinical details unless they are truly needed to answer
    the dispute. Do not send the chart. HHS guidance says a bank that only processes payments is not
    your business associate, but a company that also invoices patients or manages balances for you
    can be.
  citations: ["164.506(c)(1)", "164.501", "164.502(b)"]

- id: health-care-operations-meaning
  question: What counts as health care operations?
  alsoAsked:
    - Can we review charts for quality improvement without permission?
    - Is peer review or credentialing a permitted use of PHI?
    - May we use patient data for business planning?
    - Can we send patient satisfaction surveys?
    - Does an internal coding audit need authorizations?
    - Can staff look at a record to resolve a complaint?
    - Is anything that helps the business considered operations?
    - What administrative activities may use patient information?
  askedInSpanish:
    - ¿Qué cuenta como operaciones de atención médica?
    - ¿Podemos revisar expedientes para control de calidad sin permiso?
    - ¿Se pueden mandar encuestas de satisfacción a los pacientes?
  keywords: [health care operations, quality improvement, peer review, credentialing, internal audit, satisfaction survey, business planning, accreditation]
  answer: >-
    Health care operations are a defined set of activities that support your work as a provider or
    plan. They include quality and patient safety work, care coordination, reviewing clinicians'
    performance, training, accreditation and credentialing. They also include legal services,
    audits, fraud detection, business planning, customer service, resolving grievances, general
    administration and a sale or merger of the practice. You may use patient information for these
    without an authorization, limited to the minimum necessary. Outside firms doing the work need a
    business associate agreement. Not everything that benefits the business qualifies. Marketing,
    publicity, selling data and research have their own rules.
  citations: ["164.501", "164.506(c)(1)", "164.502(b)"]

- id: sharing-for-another-entitys-operations
  question: May we give a health plan charts for HEDIS or other quality reviews?
  alsoAsked:
    - Can PHI be disclosed for another covered entity's health care operations?
    - An insurer's vendor wants to pull records for quality measures. May we let them?
    - A plan asked for charts of former members for an audit.
    - Can we tell the ambulance service how a patient did, for its quality program?
    - May we send records to a plan's case management nurse?
    - The hospital wants our notes for its peer review of a shared patient.
    - Can we answer a payer's risk adjustment chart request?
    - May we help an insurer's fraud investigation unit?
    - Humana sent a list of forty members and wants charts for HEDIS. Do we need releases?
    - Datavant keeps calling to pull records for a health plan's quality review. Can we let them?
    - A Medicare Advantage plan wants last year's notes for risk adjustment. Is that allowed?
    - The insurer asked for blood pressure readings to close care gaps on its members. Can we send them?
    - HEDIS chart chase okay?
    - Can the plan's nurse audit charts for quality?
    - "Star ratings request: send it?"
    - Insurer's fraud unit wants files.
    - Do patients sign for a payer's quality audit?
  askedInSpanish:
    - ¿Podemos darle expedientes al plan de salud para una revisión HEDIS?
    - El seguro mandó a una compañía a copiar récords para medir calidad, ¿se puede?
    - ¿Se permite entregar historias clínicas para una auditoría de ajuste de riesgo?
  followUps:
    - What if it's for a HEDIS review?
    - What if it's for HEDIS?
    - Even for their quality scores?
  keywords: [HEDIS, quality measures, chart retrieval, plan audit, risk adjustment, shared patient, fraud and abuse detection, recipient's operations]
  answer: >-
    Yes, you may give a health plan or other covered entity charts for its quality reviews without
    an authorization, if three conditions are met. Each of you has or had a relationship with the
    patient. The information relates to that relationship. And the purpose is quality improvement,
    care coordination, performance review, training, accreditation, credentialing or a similar
    listed activity, or fraud and abuse detection or compliance. A plan's HEDIS review of its
    members typically qualifies, while claim reviews and risk adjustment can fall under payment.
    Verify that any retrieval vendor acts for the plan, send only the minimum necessary for the
    period of coverage, and leave out self-paid services the patient has restricted.
  citations: ["164.506(c)(4)", "164.501", "164.514(d)(3)(iii)(B)"]

- id: sharing-through-networks-and-exchanges
  question: May we share records through a health information exchange or joint care arrangement?
  alsoAsked:
    - Does HIPAA require patients to opt in to an HIE?
    - Why can a hospital I never visited see my records electronically?
    - Can participants in an organized health care arrangement share PHI?
    - Can we send data to our accountable care organization?
    - Do I have a right to opt out of the state record-sharing network?
    - May the hospital and its medical staff exchange data for joint operations?
    - Is consent needed to connect our EHR to a regional exchange?
    - Can our clinically integrated network pool charts for quality work?
    - Our EHR wants to switch on Carequality sharing. Do patients have to opt in?
    - Okay to join the state HIE?
  askedInSpanish:
    - ¿Podemos compartir expedientes por una red de intercambio de información de salud?
    - ¿El paciente tiene que dar permiso para entrar en el HIE?
    - ¿Por qué un hospital donde nunca estuve puede ver mi récord?
  keywords: [health information exchange, HIE, opt in, opt out, organized health care arrangement, OHCA, ACO, shared records network]
  answer: >-
    HIPAA lets you share through a health information exchange for the same purposes as by any other
    route, including treatment and payment. It does not itself require an opt-in or an opt-out,
    although many states and exchanges do. An exchange that handles records for you is a business
    associate and needs an agreement. If you belong to an organized health care arrangement, such as
    a hospital and its medical staff, you may also share with other participants for any of the
    arrangement's health care operations. Outside such an arrangement, sharing for another entity's
    operations is narrower. Honor agreed restrictions and special consent laws for sensitive
    records.
  citations: ["164.506(c)(2)", "164.506(c)(5)", "164.502(e)(1)"]

- id: students-and-trainees
  question: May students and trainees see patient information?
  alsoAsked:
    - May medical residents read whole charts?
    - Can a dental assisting extern work with our records?
    - Can a nursing student take part without the patient's authorization?
    - Can we use real cases to train new hires?
    - Why was a medical student allowed to read my file?
    - Is clinical teaching a health care operation?
    - Can volunteers in training access the schedule?
    - A dental assisting extern starts Monday. Can she work in the charts?
    - We have a nursing student on rotation for six weeks. Do patients need to sign anything?
    - Our hygiene student wants to bring a patient's chart back to class. Can she?
    - A med student is doing a clerkship with the doctor. May he read histories?
    - Can externs see records?
    - Does an unpaid intern get chart access?
    - Are residents allowed in the EHR?
    - Can a trainee learn billing on real accounts?
    - PA student in the exam room okay?
  askedInSpanish:
    - ¿Los estudiantes en práctica pueden ver los expedientes?
    - ¿Puede una pasante de asistente dental trabajar con los récords?
    - ¿Se pueden usar casos reales para entrenar al personal nuevo?
  followUps:
    - What about our externs?
    - What about an extern?
    - Even if she's just a student?
  keywords: [students, trainees, extern, intern, resident, clinical rotation, teaching, preceptor]
  answer: >-
    Yes, students and trainees may see patient information as part of supervised training, because
    training programs are health care operations. So is training your nonclinical staff. No
    authorization is needed. People working under your direct control count as your workforce even
    when unpaid, so they need no business associate agreement. Give them privacy training, their own
    logins and access suited to their role. HHS guidance says your minimum necessary policies may
    allow trainees to see whole records where their training calls for it. They should not take
    identifiable details back to school for papers or presentations without an authorization. As a
    courtesy, introduce students and let patients decline their involvement.
  citations: ["164.501", "164.506(c)(1)", "164.514(d)(2)"]

- id: selling-or-merging-a-practice
  question: Can patient records go to the buyer when we sell the practice?
  alsoAsked:
    - Can charts transfer in a merger without patients' consent?
    - May a prospective purchaser review files during due diligence?
    - I am retiring and another dentist is taking over. Can she have the records?
    - My doctor's office was bought and the new owner has my chart.
    - Can we show patient data to a practice broker?
    - A hospital is acquiring our group. What may we hand over?
    - Can records be moved to a successor provider?
    - The doctor is selling to a DSO. Does every patient have to sign before the charts go over?
    - A young dentist who may buy us wants to flip through some charts first. Can she?
    - We're combining with the practice down the hall. Can we merge the patient databases?
    - Our practice broker asked for production reports with patient names. Is that okay?
    - Do charts go with the sale?
    - Can the new owner keep the files?
    - We got bought out. What about the records?
    - What can a buyer see before closing?
    - Is selling the practice selling patient data?
  askedInSpanish:
    - ¿Los expedientes pasan al comprador si vendemos la práctica?
    - Me retiro y otro dentista se queda con el consultorio, ¿le puedo dejar los récords?
    - ¿Puede un posible comprador revisar las historias clínicas?
  followUps:
    - What if we sell the practice?
    - What if we sell the office?
    - Does the new owner get them?
  keywords: [practice sale, merger, acquisition, due diligence, buyer, retirement, successor, transfer of charts]
  answer: >-
    Yes, records may pass to the buyer without patient authorizations when you sell, transfer or
    merge all or part of a practice, provided the buyer is a covered entity or will become one
    through the deal. The transaction and its due diligence are health care operations and are not a
    prohibited sale of information. Keep due diligence to the minimum necessary, using summary or
    de-identified figures where they will do. A broker or adviser who sees patient information on
    your behalf needs a business associate agreement. The buyer must keep protecting the records.
    State law and licensing boards often require notice to patients, and some require consent.
  citations: ["164.501", "164.502(a)(5)(ii)(B)(2)(iv)", "164.506(c)(1)"]

- id: departing-clinician-patient-list
  question: May a departing doctor or employee take a patient list?
  alsoAsked:
    - Our associate is leaving and wants to download her patients' contact details.
    - Can a former hygienist invite our patients to her new office?
    - I got a solicitation from my old nurse's new employer. How did they get my name?
    - Is it okay to copy the patient roster before quitting?
    - Can an ex-employee keep patient phone numbers?
    - Our associate is opening her own office and wants to export her patients' addresses. Can she?
    - A hygienist who's leaving plans to text her regulars about her new job. Is that allowed?
    - I'm moving to another practice. Can I bring a list of the people I treated?
    - The nurse practitioner gave notice and asked for a printout of her panel. Do we give it?
    - Can he poach patients using our list?
    - Can a leaving dentist copy charts?
    - Are they her patients to take?
    - Okay to save patient numbers before I quit?
    - Can a partner walk off with the database?
  askedInSpanish:
    - ¿Un doctor que se va puede llevarse la lista de pacientes?
    - La higienista renunció y quiere copiar los teléfonos de los pacientes.
    - ¿Puede un exempleado invitar a nuestros pacientes a su nueva oficina?
  followUps:
    - Can she take her patient list with her?
    - Can she take the list with her?
    - Even the ones he treated?
  keywords: [departing physician, patient list, leaving the practice, solicit patients, former employee, associate, departure letter]
  answer: >-
    No, a departing clinician or employee may not simply copy patient lists or charts to recruit for
    a new job. Names and contact details drawn from your records are protected, and handing them
    over to promote another business generally needs each patient's authorization. The practice may
    write to patients to say that a clinician is leaving and explain their options for continuing
    care, and state rules often require that notice. It may also send records to the clinician for
    patients who continue treatment there. Agree on the letter in advance and end system access on
    departure. Assess any list taken without permission as a possible breach.
  citations: ["164.502(a)", "164.506(c)(2)", "164.508(a)(3)"]

- id: telling-patients-a-clinician-left
  question: May we tell patients that their doctor is leaving and where to find them?
  alsoAsked:
    - Can we tell patients where their physician has moved?
    - May we send charts to a provider who left and is still treating those people?
    - Can the practice send a letter announcing that a dentist is retiring?
    - A patient wants to follow her doctor to the new office. Can we send the chart?
    - Patients keep asking where our former associate went. Can we tell them?
    - The senior dentist retires in June and we want to write to everybody. Is that allowed?
    - Our pediatrician is moving across town. Can we mail families her new address?
    - We'd like to email patients that their nurse practitioner has left and who's taking over. Need releases?
    - Can we send a goodbye letter for the doctor?
    - Okay to say where she practices now?
    - Does HIPAA require a doctor-is-leaving notice?
    - Is a retirement announcement marketing?
    - Who sends the letter when an associate leaves?
  askedInSpanish:
    - ¿Podemos avisar a los pacientes que su médico se va de la clínica?
    - ¿Se le puede decir al paciente dónde trabaja ahora su dentista?
    - La paciente quiere seguir con la doctora que se fue, ¿le mandamos el expediente?
  followUps:
    - Can we tell patients where he went?
    - Can we say where he went?
    - Can we write to her patients about it?
  keywords: [doctor leaving, departure letter, retiring, new location, continuity of care]
  answer: >-
    Yes, the practice may use its patient list to say that a clinician is leaving, where they are
    going and how patients can continue their care. No authorization is needed, because that is care
    coordination and not marketing, as long as the new practice does not pay you to promote it.
    HIPAA does not require the notice, but state rules often do. You may send records to the
    clinician for each patient who continues treatment there. Send the letter yourself instead of
    handing over the list, and never let recipients see each other's addresses. An outside mailing
    service needs a business associate agreement.
  citations: ["164.506(c)(1)", "164.506(c)(2)", "164.501"]

- id: sharing-with-our-lawyer-or-malpractice-carrier
  question: May we share records with our own lawyer or malpractice insurer?
  alsoAsked:
    - A patient threatened to sue. Can we send the chart to our liability carrier?
    - Can we get legal advice about a patient without an authorization?
    - Can we report an incident to our professional liability insurer?
    - May PHI be disclosed to obtain or maintain malpractice coverage?
    - Can defense counsel review the file before any lawsuit is filed?
    - My doctor gave my records to his attorney. Is that allowed?
    - Are legal services a health care operation?
    - Can we discuss a bad outcome with our risk management adviser?
    - A procedure went badly and our malpractice carrier wants the chart. Does the patient sign?
    - Can our own attorney read her file?
  askedInSpanish:
    - ¿Podemos enseñarle el expediente a nuestro propio abogado?
    - Un paciente amenazó con demandar, ¿le mandamos el récord al seguro de mala práctica?
    - ¿Se puede reportar un incidente a nuestra aseguradora de responsabilidad profesional?
  followUps:
    - What about our own lawyer?
    - And our malpractice carrier?
  keywords: [malpractice insurer, liability carrier, our attorney, legal advice, incident report, defense counsel, risk management]
  answer: >-
    Yes, you may share patient information with your own lawyer without an authorization, because
    obtaining legal services is a health care operation. An outside lawyer who receives it is your
    business associate and needs an agreement. HHS guidance says you may also disclose information
    to your professional liability insurer to obtain or keep coverage, which includes reporting an
    adverse event. An insurer that goes on to perform services for you, such as legal or risk
    management work using patient information, may need a business associate agreement too. Limit
    what you send to the minimum necessary. Do not alter the record once a claim is threatened.
  citations: ["164.506(c)(1)", "164.501", "164.502(b)", "164.502(e)(1)"]
