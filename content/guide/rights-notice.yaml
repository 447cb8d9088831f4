- id: patient-rights-overview
  question: What rights do patients have under HIPAA?
  alsoAsked:
    - What are my HIPAA rights?
    - List the individual rights in the Privacy Rule.
    - How much control do I have over my health information?
    - What can a patient ask us to do with their data?
    - Is there a privacy bill of rights for patients?
    - Which kinds of patient requests should our front desk recognize?
    - What am I entitled to regarding my medical file?
    - Summarize what the law guarantees to consumers.
    - A patient said "I know my HIPAA rights." What are they, exactly?
    - Quick rundown of patients' rights?
  askedInSpanish:
    - ¿Qué derechos tienen los pacientes bajo HIPAA?
    - ¿Cuáles son mis derechos sobre mi información médica?
    - ¿Qué nos puede pedir un paciente sobre su expediente según la ley HIPAA?
  followUps:
    - What other rights do they have?
  keywords: [patient rights, individual rights, my rights, list of rights, control over information, entitlements]
  answer: >-
    HIPAA gives you the right to see and get copies of your medical and billing records, usually
    within 30 days, and to ask for corrections (amendment), with an answer usually due within 60
    days. You may receive a notice of privacy practices, ask to be contacted in a particular way
    (confidential communications), and get an accounting of certain disclosures from the past six
    years. You may ask for restrictions on sharing, and a provider generally must agree not to tell
    your health plan about care you paid for in full. You must be told of a breach of your unsecured
    information. You may also complain to the provider or the HHS Office for Civil Rights without
    retaliation.
  citations: ["164.520(b)(1)(iv)", "164.524(a)(1)", "164.526(a)(1)", "164.528(a)(1)"]

- id: what-is-the-privacy-notice
  question: What is a notice of privacy practices?
  alsoAsked:
    - What does NPP stand for?
    - What is the HIPAA form I'm handed at every new doctor's office?
    - Does our practice need a privacy notice?
    - Which entities must have a notice?
    - Is our website privacy policy the same as the HIPAA notice?
    - What is the purpose of the privacy handout?
    - Can anyone ask for a copy of the notice, even a non-patient?
    - Are we bound by what our notice says?
    - Do we need a privacy notice?
    - What is that long HIPAA handout we give everybody, anyway?
    - What's an NPP?
  askedInSpanish:
    - ¿Qué es el aviso de prácticas de privacidad?
    - ¿Nuestro consultorio necesita una notificación de privacidad?
    - ¿Qué es el papel de HIPAA que me dan en cada clínica?
  followUps:
    - Do we have to have one?
  keywords: [notice of privacy practices, NPP, privacy notice, HIPAA handout, purpose of notice, copy on request]
  answer: >-
    A notice of privacy practices is a required, plain-language document telling people how you may
    use and share their health information, what rights they have, and what your legal duties are.
    Covered providers and health plans must have one, with narrow exceptions for correctional
    institutions and some fully insured employer plans. You must give a copy to anyone who asks,
    patient or not, and you must act in line with what it says. It is not a consent form, and it is
    separate from a website privacy policy and from your internal procedures. Business associates do
    not need a notice of their own.
  citations: ["164.520(a)(1)", "164.520(c)", "164.502(i)"]

- id: privacy-notice-contents
  question: What must our notice of privacy practices say?
  alsoAsked:
    - What are the required elements of the NPP?
    - Is there a model privacy notice we can use?
    - How do I write a HIPAA notice for our office?
    - What header wording is mandatory?
    - Does the notice need an effective date and a contact person?
    - Can we copy another practice's notice or use a template?
    - Must the notice explain how to complain?
    - Can we use a short summary in place of the full text?
    - I'm rewriting our HIPAA handout from scratch. What has to be in it?
    - Is there a template for the NPP?
  askedInSpanish:
    - ¿Qué debe decir el aviso de prácticas de privacidad?
    - ¿Hay un modelo de notificación de privacidad que podamos usar?
    - ¿Cómo redacto el aviso de HIPAA de la oficina?
  followUps:
    - What does it have to say?
    - Is there a template?
  keywords: [notice contents, required elements, model notice, NPP template, header, effective date, plain language, layered notice]
  answer: >-
    Your privacy notice must explain your uses and disclosures, patients' rights, your duties and
    how to complain, in plain language under the exact header the rule prescribes. It must describe,
    with examples, uses for treatment, payment and operations; other disclosures allowed without
    permission; and those needing an authorization, which patients may revoke. It must mention
    breach notification, and say that patients may complain to you or HHS without retaliation. Add a
    contact name or title, a phone number and an effective date. Reflect any stricter law, and
    include the statements on fundraising and substance use disorder records where they apply. HHS
    publishes model notices to adapt. A short summary may accompany the full notice but cannot
    replace it.
  citations: ["164.520(b)(1)", "164.520(b)(1)(ii)", "164.520(b)(1)(iv)", "164.520(b)(1)(v)"]

- id: privacy-notice-when-to-give
  question: When must we give patients our privacy notice?
  alsoAsked:
    - Do we have to hand out the NPP at every visit?
    - Must new patients get the notice at the first appointment?
    - What about the notice when someone arrives in an emergency?
    - Is posting it enough, or must each person be given a copy?
    - The first visit is over the phone. How do we deliver the notice?
    - Who receives the notice when the patient is a child?
    - By when must a direct treatment provider furnish its notice?
    - My doctor never gave me a privacy notice. Should I have gotten one?
    - Must each new patient be handed our privacy policy?
    - Do we give out the HIPAA handout at the first visit or at every visit?
    - A new patient is coming at two. Do I hand her the privacy pamphlet today?
    - The notice is framed in our lobby, so we don't pass out copies. Is that enough?
    - A walk-in came with a true emergency and we skipped the privacy handout. When does he get it?
    - We're seeing a five-year-old for the first time. Who gets the privacy notice?
    - NPP in the new patient packet?
    - Hand out the notice every visit?
    - Do we send the notice when they book?
    - When do new people get the HIPAA brochure?
    - First visit is by phone. Mail the notice?
  askedInSpanish:
    - ¿Cuándo hay que entregarle el aviso de privacidad al paciente?
    - ¿Se da la notificación de HIPAA en cada visita?
    - ¿Los pacientes nuevos deben recibir el aviso en la primera cita?
  followUps:
    - When do we have to hand it out?
    - At every visit?
    - When do we hand it out?
    - Just the first visit?
  keywords: [first visit, first service delivery, new patient paperwork, distribute notice, emergency treatment, hand out NPP]
  answer: >-
    Give each patient your privacy notice once, no later than the day of their first service, if you
    treat them directly. Posting the notice of privacy practices is not enough, and outside
    emergencies you must make a good faith effort to get a written acknowledgment. In an emergency,
    provide it as soon as reasonably practicable afterward. If the first service is electronic, send
    the notice electronically and automatically when the patient first requests it. For a first
    service by phone, HHS guidance allows mailing it that day, and says that merely booking an
    appointment does not trigger the duty. For a child, give it to the parent or other personal
    representative. You need not hand it out again at later visits unless someone asks.
  citations: ["164.520(c)(2)(i)", "164.520(c)(3)(iii)", "164.502(g)(1)"]

- id: privacy-notice-acknowledgment
  question: Do patients have to sign an acknowledgment of the privacy notice?
  alsoAsked:
    - What if a patient refuses to sign the HIPAA form?
    - What is a good faith effort to get an acknowledgment?
    - Am I giving up anything by signing the privacy form?
    - We forgot to get the acknowledgment signed. What now?
    - Is signing for the notice the same as consenting to share records?
    - He won't sign for the notice. What do we write down?
    - What counts as a written acknowledgment of the notice?
    - A patient refuses to sign the HIPAA form at check-in. What do we do?
    - A new patient pushed the HIPAA sheet back and said she's not signing anything. Can we still see her?
    - We forgot to get a signature for the privacy notice at his first visit. What do we write down?
    - A man thinks signing for our privacy handout gives away his rights. Does it?
    - Our check-in iPad has a box saying "I got the privacy notice." Does that count?
    - He won't sign the HIPAA paper.
    - Are initials enough for the privacy notice?
    - No HIPAA signature, no appointment?
    - How do I note a refusal to sign for the notice?
    - Must they sign that they got the privacy pamphlet?
  askedInSpanish:
    - ¿El paciente tiene que firmar que recibió el aviso de privacidad?
    - ¿Qué hacemos si se niega a firmar el formulario de HIPAA?
    - ¿Es obligatorio el acuse de recibo de la notificación de privacidad?
  followUps:
    - Do they have to sign it?
    - What if they refuse to sign?
    - What if they won't sign?
    - Can we still see him?
  keywords: [acknowledgment of receipt, refuses to sign, good faith effort, HIPAA form signature, signed receipt]
  answer: >-
    Patients do not have to sign for your privacy notice, but except in an emergency you must make a
    good faith effort to get their written acknowledgment of receipt. If you do not get one, record
    what you tried and why it failed. You may still treat the patient and use their information as
    HIPAA allows. Signing shows only receipt of the notice of privacy practices: it gives no
    permission and waives no rights. HHS guidance accepts initials in a log or an electronic
    acknowledgment. Once is enough, as HIPAA requires no yearly signature and no new one when the
    notice changes. Keep acknowledgments and refusal notes for at least six years.
  citations: ["164.520(c)(2)(ii)", "164.520(e)", "164.530(j)(2)"]

- id: privacy-notice-yearly-signature
  question: Do patients have to sign a new HIPAA form every year?
  alsoAsked:
    - Do we need a new HIPAA signature every year?
    - Does the signed receipt for the privacy notice expire?
    - Must returning patients redo their HIPAA paperwork each January?
    - We changed our notice. Does everyone have to sign again?
    - Our software flags everyone's HIPAA form as expired each January. Do they really need to re-sign?
    - A patient last signed the privacy acknowledgment in 2016. Is it still good?
    - Regulars complain about signing the same HIPAA sheet again and again. Can we stop?
    - A man is back after five years away. Does he sign the HIPAA form again?
    - HIPAA form annually?
    - Does the privacy signature expire?
    - One and done for the HIPAA sheet?
    - New signatures after we update the notice?
    - How often do patients re-sign HIPAA?
  askedInSpanish:
    - ¿Los pacientes tienen que firmar el formulario de HIPAA todos los años?
    - ¿Se vence la firma del aviso de privacidad?
    - ¿Hay que renovar anualmente la planilla de HIPAA de cada paciente?
  followUps:
    - Do they have to sign again every year?
    - Does the signature expire?
    - Do they sign again every year?
    - Is once enough?
  keywords: [annual signature, yearly HIPAA form, sign again, renew acknowledgment]
  answer: >-
    No, HIPAA does not require patients to sign for your privacy notice every year. You make one
    good faith effort to get a written acknowledgment, at the first service, and it does not expire.
    You need no new signature when the notice changes either: post the new notice of privacy
    practices and give it to anyone who asks. Some offices refresh contact preferences and lists of
    family members yearly, which is useful but voluntary. An authorization to release records is a
    different form. It ends on its stated date or event, and you then need a new one. Keep
    acknowledgments for at least six years.
  citations: ["164.520(c)(2)(ii)", "164.520(c)(2)(iv)", "164.508(c)(1)(v)", "164.520(e)"]

- id: privacy-notice-in-spanish
  question: Do we have to provide our privacy notice in Spanish or other languages?
  alsoAsked:
    - Most of our patients speak Spanish. Is an English notice enough?
    - Does HIPAA require translating the NPP?
    - Do we need the HIPAA form in Creole?
    - Where can we get a Spanish version of the privacy notice?
    - Half our patients read only Vietnamese. Must the HIPAA handout be translated?
    - English-only privacy notice okay?
  askedInSpanish:
    - ¿Tenemos que dar el aviso de privacidad en español?
    - ¿HIPAA exige traducir la notificación de privacidad?
    - Me dieron el papel de HIPAA solo en inglés, ¿puedo pedirlo en mi idioma?
  followUps:
    - Does it have to be in Spanish too?
    - Do we need to translate it?
  keywords: [Spanish notice, translation, limited English, Creole, language access]
  answer: >-
    HIPAA requires your privacy notice to be in plain language but does not itself require a
    translation. Civil rights laws may: a practice that takes federal funds, such as Medicaid, must
    take reasonable steps to give patients with limited English meaningful access, under Title VI
    and section 1557 of the Affordable Care Act. That can mean a translated notice or an
    interpreter. If many of your patients read Spanish or another language, offering the notice in
    it is the sensible course. HHS has published model notices in Spanish. Check any translation
    against your current English version, and update both together.
  citations: ["164.520(b)(1)", "164.520(c)(2)"]

- id: privacy-notice-posting
  question: Where must we post our privacy notice?
  alsoAsked:
    - Does the NPP have to hang in the waiting room?
    - Must the notice be on our website?
    - Can we display just a summary on the wall?
    - Do we need paper copies at the front desk?
    - Is a binder behind the counter good enough?
    - We have no website. Do we need to create one for the notice?
    - What does clear and prominent location mean?
    - Does each of our locations need the notice on display?
    - Must the notice of privacy practices be on the practice's website?
    - Does the privacy notice have to hang in the lobby?
    - The decorator wants to take down the framed HIPAA notice in the lobby. Can she?
    - We keep the privacy notice in a drawer in case anybody asks. Is that enough?
    - Our web designer asked whether the HIPAA notice needs a link on the new site. Does it?
    - We opened a satellite office. Does the notice have to be on the wall there too?
    - Where do we hang the HIPAA poster?
    - Can the notice go in the back hallway?
    - Must the NPP be online?
    - Can we post a one-page summary instead?
    - Need take-home copies of the notice out front?
  askedInSpanish:
    - ¿Dónde hay que colocar el aviso de privacidad?
    - ¿La notificación de HIPAA tiene que estar en la sala de espera?
    - ¿Debemos publicar el aviso en nuestra página web?
  followUps:
    - Where do we have to post it?
    - Does it go on our website too?
    - Does it have to be on the wall?
  keywords: [post the notice, waiting room, lobby, website posting, prominent location, display, copies to take]
  answer: >-
    You must post your privacy notice at each site where you see patients, and on your website if
    you have one. Put the notice of privacy practices in a clear and prominent place where patients
    can be expected to read it, such as the waiting room. Also keep copies that people can take with
    them. HHS said when issuing its 2013 rule that you may post a summary if the full notice is
    right there to pick up without asking. On a website that describes your services, the notice
    must be prominent and available electronically. You do not need to build a website for that
    purpose. Replace the posted and online versions whenever you revise the notice.
  citations: ["164.520(c)(2)(iii)", "164.520(c)(3)(i)"]

- id: privacy-notice-electronic
  question: Can we give patients the privacy notice electronically?
  alsoAsked:
    - May we email the NPP instead of printing it?
    - Is it okay to put the notice in our online intake packet?
    - How does a telehealth-only practice deliver its notice?
    - What if the email with the notice bounces?
    - Can we show the notice on a tablet at check-in?
    - Can I still get a paper copy if I received it online?
    - Does a patient have to agree to electronic notice?
    - We're going paperless. What about the privacy handout?
    - We send new patient paperwork by email link. Can the privacy notice go that way?
    - NPP as an emailed PDF okay?
  askedInSpanish:
    - ¿Podemos mandar el aviso de privacidad por correo electrónico?
    - ¿Se puede mostrar la notificación de HIPAA en una tableta?
    - ¿Vale poner el aviso de privacidad en los formularios en línea?
  followUps:
    - Can we email it?
    - Does it have to be on paper?
  keywords: [electronic notice, email the notice, paperless, online intake, telehealth notice, bounced email, paper copy]
  answer: >-
    You may email your privacy notice to a patient who has agreed to receive it electronically and
    has not withdrawn that agreement. The usual deadline, the day of the first service, still
    applies. If you learn that the email failed, provide a paper copy. When the first service is
    itself delivered electronically, as with telehealth, you must supply the notice electronically
    and automatically at the time of the patient's first request for service. Either way, make a
    good faith effort to capture an acknowledgment of receipt, which can be electronic. Every
    patient keeps the right to a paper copy on request, even in a paperless office.
  citations: ["164.520(c)(3)(ii)", "164.520(c)(3)(iii)", "164.520(c)(3)(iv)"]

- id: privacy-notice-revisions
  question: When must we update our privacy notice, and must we send it out again?
  alsoAsked:
    - Do we have to mail a revised NPP to all our patients?
    - How often should the notice be changed?
    - What is a material change to the notice?
    - Does the notice have to be reissued annually?
    - Can a new privacy practice apply to records we already hold?
    - What does reserving the right to change the notice mean?
    - We rewrote our notice. Do existing patients need a copy?
    - Do we keep old versions of the notice?
    - We changed our privacy handout. Do we have to mail it to 3,000 patients?
    - When does the NPP need redoing?
  askedInSpanish:
    - ¿Cada cuánto hay que actualizar el aviso de privacidad?
    - Cambiamos la notificación de privacidad, ¿hay que enviarla a todos los pacientes?
    - ¿Cuándo se debe revisar el aviso de HIPAA?
  followUps:
    - How often do we have to update it?
    - Do we have to send it out again?
  keywords: [revise notice, material change, updated NPP, redistribute, reserve the right, old versions]
  answer: >-
    You must update your privacy notice promptly after a material change, but a provider need not
    mail it out again. A material change is a significant one in your uses and disclosures,
    patients' rights, your legal duties or other practices it describes. There is no yearly
    schedule. Unless the law requires otherwise, a change may not start before the new notice's
    effective date. Post the revision in the office and on your website, have copies available, and
    give it to new patients and anyone who asks. You may apply the change to information you already
    hold only if your earlier notice reserved that right. Keep each version for six years after it
    was last in effect.
  citations: ["164.520(b)(3)", "164.520(c)(2)(iv)", "164.530(i)(4)", "164.520(e)"]

- id: privacy-notice-2026-changes
  question: What had to change in privacy notices by February 16, 2026?
  alsoAsked:
    - Does our NPP need language about substance use disorder records?
    - What is the 2026 notice update?
    - We aren't an addiction program. Does the Part 2 wording apply to us?
    - Do we still need reproductive health statements in the notice?
    - Is our 2013 notice out of date?
    - We missed the February deadline for revising the notice. What should we do?
    - Did the Purl ruling cancel the NPP changes?
    - Must a dental office add 42 CFR Part 2 text to its notice?
    - I heard we had to add addiction treatment wording to our notice last February. Did we?
    - Missed the 2026 NPP update.
  askedInSpanish:
    - ¿Qué había que cambiar en el aviso de privacidad para febrero de 2026?
    - ¿Nuestro aviso tiene que mencionar los récords de tratamiento de adicciones?
    - ¿Está desactualizada nuestra notificación de privacidad de 2013?
  followUps:
    - Did anything change in it for 2026?
  keywords: [February 16 2026, Part 2 notice language, NPP update, substance use disorder statement, 2024 amendments, Purl, outdated notice]
  answer: >-
    By February 16, 2026, covered entities that create, receive or keep substance use disorder
    records protected by 42 CFR Part 2 had to address them in their notices. That can include an
    ordinary practice that receives such records. The notice must reflect Part 2's stricter limits
    and say that the records will not be used in proceedings against the patient without written
    consent or a qualifying court order. If you use them for fundraising, it must offer an opt-out
    first. The regulation also prints new reproductive health and redisclosure statements, but Purl
    v. HHS (June 2025) is reported to have vacated those. If you missed the date, revise and repost
    now.
  citations: ["164.520(b)(1)", "164.520(b)(1)(iii)", "164.520(b)(1)(ii)(C)", "164.520(b)(3)"]

- id: privacy-notice-health-plans
  question: When must a health plan send its privacy notice?
  alsoAsked:
    - How often does my insurer have to tell me about its privacy practices?
    - What is the three-year reminder?
    - Does each dependent on a policy get a separate notice?
    - Must new enrollees receive the NPP?
    - How does a plan announce a material change to its notice?
    - Our self-funded plan has a notice. How do we distribute it?
    - Do insurers need a signed acknowledgment from members?
    - Why did my insurance company mail me a privacy statement?
  askedInSpanish:
    - ¿Cuándo debe un plan de salud enviar su aviso de privacidad?
    - ¿Por qué mi seguro me mandó una notificación de privacidad?
    - ¿Cada cuánto tiene la aseguradora que recordarles el aviso a sus miembros?
  followUps:
    - Is it the same for health plans?
  keywords: [health plan notice, enrollment, every three years, named insured, dependents, annual mailing, members]
  answer: >-
    A health plan must give its notice to new members at enrollment and to anyone who asks. At least
    once every three years, it must remind members that the notice is available and how to get it.
    One copy to the named insured covers dependents, and no signed acknowledgment is needed. After a
    material change, a plan that posts its notice online must post the change by its effective date
    and include the new notice, or word of the change and how to get it, in its next annual mailing.
    A plan that does not post online must send that within 60 days of the revision.
  citations: ["164.520(c)(1)", "164.520(c)(1)(ii)", "164.520(c)(1)(v)"]

- id: privacy-notice-joint
  question: Can several providers share one privacy notice?
  alsoAsked:
    - What is a joint notice?
    - Does the hospital's NPP cover the doctors who work there?
    - Does each dentist in our group need a separate notice?
    - May participants in an organized health care arrangement issue a single notice?
    - Can one notice cover all of our locations?
    - If a patient got the notice from another member of our network, must we give it again?
    - Do I need my own notice for my private office if I use the hospital's there?
    - What must a combined notice list?
  askedInSpanish:
    - ¿Pueden varios médicos compartir un solo aviso de privacidad?
    - ¿Sirve la misma notificación para todas nuestras sucursales?
    - ¿Qué es un aviso conjunto de privacidad?
  followUps:
    - Does each doctor need their own?
  keywords: [joint notice, shared notice, combined NPP, group practice, multiple locations, OHCA notice]
  answer: >-
    A group practice that is one covered entity needs only one notice for all its clinicians and
    offices, as does a designated affiliated covered entity. Separate entities in an organized
    health care arrangement, such as a hospital and its medical staff, may use a joint notice. All
    must agree to follow it. It must identify the participants and sites, or the classes of them,
    and say if they share information with each other for treatment, payment or operations. Delivery
    by one participant counts for all. It covers only information from the joint arrangement, so a
    physician's separate private office still needs its own notice.
  citations: ["164.520(d)", "164.520(d)(3)", "164.105(b)(1)"]

- id: privacy-notice-indirect-providers
  question: Do labs and other providers who never see the patient have to hand out a privacy notice?
  alsoAsked:
    - What is an indirect treatment relationship?
    - Must a radiologist who only reads images get an acknowledgment?
    - Does a pathology lab need to send patients its NPP?
    - Why didn't I get a notice from the laboratory that ran my test?
    - Who counts as a direct treatment provider?
    - We work only on other doctors' orders. What are our notice duties?
    - Is a consulting specialist who reviews charts required to distribute a notice?
    - Are reference labs exempt from the notice rule?
  askedInSpanish:
    - ¿Un laboratorio que nunca ve al paciente debe entregar el aviso de privacidad?
    - ¿El radiólogo que solo lee imágenes necesita la firma del aviso?
    - ¿Qué es una relación de tratamiento indirecta?
  keywords: [indirect treatment relationship, direct treatment relationship, radiologist, pathologist, laboratory notice, on request only]
  answer: >-
    A covered provider with only an indirect treatment relationship must have a notice but need not
    hand it out at the first service or seek an acknowledgment. The relationship is indirect when
    you act on another provider's orders and normally send your results or products to that
    provider, who deals with the patient. Reference labs, pathologists and radiologists who only
    read images are typical. You must still give the notice to anyone who requests it, and post it
    prominently on any website that describes your services. For any patients you treat directly,
    the full delivery, acknowledgment and posting duties apply.
  citations: ["164.520(c)", "164.501", "164.520(c)(3)(i)"]
