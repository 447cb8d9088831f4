- id: when-authorization-is-required
  question: When do we need a patient's written authorization?
  alsoAsked:
    - Which disclosures require a signed release?
    - What is a HIPAA authorization for?
    - When must my doctor get my signature before sharing?
    - Is verbal permission ever not enough?
    - For which purposes must a covered entity obtain authorization?
    - How can I tell whether this request needs a release form?
    - List the situations where the patient has to sign first.
    - What falls outside treatment, payment and operations?
    - Our front desk has people sign a release for absolutely everything. When is one really needed?
    - I'm making a cheat sheet for new staff on which requests need a signature. What goes on it?
    - The old manager said some releases need the patient's signature and some don't. Which ones do?
    - We keep arguing about when to pull out the ROI form. What's the rule?
    - When do I need a signed release?
    - What can't go out without a signature?
    - Which requests take the release form?
    - When is an ROI a must?
    - What kinds of sharing need it in writing?
  askedInSpanish:
    - ¿Cuándo necesitamos la autorización escrita del paciente?
    - ¿En qué casos tiene que firmar un release?
    - ¿Para qué cosas mi médico debe pedirme la firma antes de compartir mi información?
  followUps:
    - When do they have to sign something?
    - When do they have to sign, then?
    - Which ones need the form?
  keywords: [authorization required, signed release, written permission, release form, ROI, third-party request]
  answer: >-
    You need a signed authorization for any use or disclosure that the Privacy Rule does not
    otherwise allow or require. Common examples are releases to an employer, a life insurer, a
    disability insurer, a lawyer who has no legal process, or the media, and using a patient's story
    or photo publicly. The rule also specifically demands one for most uses of psychotherapy notes,
    most marketing and any sale of patient information. Spoken permission is not enough in these
    cases. You do not need one for treatment, payment, operations, relevant talks with involved
    family, or legally required reports. Once you have an authorization, stay within its terms.
  citations: ["164.508(a)(1)", "164.508(a)(2)", "164.508(a)(3)", "164.508(a)(4)"]

- id: verbal-okay-is-not-an-authorization
  question: Can a patient authorize a release to an employer or lawyer over the phone?
  alsoAsked:
    - She called and said to send her records to her lawyer. Is that enough?
    - Does a verbal authorization count for releasing records?
    - Can we send the chart to the life insurer now and get the signature later?
    - He told us at the desk to send his results to his boss. Can we?
    - A patient called from her car and said to go ahead and send everything to her lawyer. Can I?
    - He's out of town and promises to sign Monday if we fax his results to HR today. Okay?
    - Two of us heard her say the life insurance company could have her chart. Does that count?
    - A man left a voicemail telling us to release his file to his employer. Is that enough?
    - Is a phone okay enough for the attorney's copy?
    - Send to the adjuster now, sign later?
    - Can I just chart "verbal consent" and fax it to her job?
    - Does a verbal release work for a law firm?
    - He said yes out loud. Can his boss have the records?
  askedInSpanish:
    - ¿El paciente puede autorizar por teléfono que mandemos su expediente al abogado?
    - ¿Vale una autorización verbal para entregar récords al empleador?
    - ¿Podemos enviar la historia clínica al seguro de vida y que firme después?
  followUps:
    - Can she just authorize the release by phone?
    - Does the release have to be in writing?
    - Can't she just tell us to send it to the lawyer?
    - What if he signs afterward?
  keywords: [verbal authorization, phone permission, oral release, sign later, in writing]
  answer: >-
    No, a spoken okay is not enough to release records to an employer, lawyer, life insurer or
    similar outsider. An authorization must be written, signed and dated before you disclose. A
    patient's own direction to send a copy to someone else must also be written and signed. A fax, a
    scan or a valid electronic signature will do, or you can give the records to the patient to pass
    on. Spoken agreement is enough for talking with family or friends involved in care and, if you
    document it, for proof of immunization that a school must have. Sending records to another
    provider for treatment needs no permission under HIPAA.
  citations: ["164.508(a)(1)", "164.508(c)(1)(vi)", "164.524(c)(3)(ii)", "164.510(b)(2)"]

- id: authorization-required-elements
  question: What must a valid HIPAA authorization contain?
  alsoAsked:
    - What are the core elements and required statements of an authorization?
    - Give me a checklist for our release of information form.
    - Is there an official HIPAA release template?
    - What wording has to be on a medical records release?
    - Is a short signed note from the patient a valid authorization?
    - Does the form have to state a purpose?
    - What do I need to fill in to authorize my records to be shared?
    - Must the form include a redisclosure warning?
    - What does a release form need in order to be valid?
    - I'm typing up a new records release form in Word. What has to be on it?
    - Our release is a half page from the nineties with only a name and signature line. What's missing?
    - The print shop is redoing our ROI form. Which blanks and statements must stay?
    - The doctor wants a shorter release form. What's the least it can say?
    - What goes on a release?
    - Checklist for an ROI form?
    - Is there an official government release form?
    - Does the release need a purpose line?
    - Must-have wording for our authorization?
  askedInSpanish:
    - ¿Qué debe contener una autorización de HIPAA para ser válida?
    - ¿Qué datos lleva el formulario para entregar récords?
    - ¿Hay una planilla oficial de release de información médica?
  followUps:
    - What has to be on the release?
    - What does the authorization need to say?
    - What must it include?
    - What goes on the form?
    - What has to be on the form?
    - Any special wording?
  keywords: [core elements, required statements, authorization form, release template, checklist, plain language, purpose, signature and date]
  answer: >-
    A valid authorization has six core elements: a specific description of the information, who may
    disclose it, who may receive it, the purpose, an expiration date or event, and the patient's
    signature and date. If the patient initiates it, saying that it is at their request is purpose
    enough. A representative who signs must describe their authority. It also needs three
    statements: the right to revoke in writing, with how to do so and the exceptions; whether
    treatment, payment, enrollment or benefits depend on signing; and that the recipient might pass
    the information on without HIPAA protection. It must be in plain language. There is no mandatory
    federal form, but states may add requirements.
  citations: ["164.508(c)(1)", "164.508(c)(2)", "164.508(c)(3)"]

- id: defective-authorizations
  question: What makes an authorization invalid?
  alsoAsked:
    - When should we reject a release form?
    - The patient signed but did not date it. Can we still send records?
    - What is a defective authorization?
    - The signature looks forged. What do we do?
    - May we fill in the blanks on an incomplete form ourselves?
    - Why did the office turn down my release?
    - We received a release with no recipient named.
    - Is it a violation to disclose under a faulty form?
    - A release came over the fax with no date next to the signature. Can we use it?
    - The patient left the "send to" line blank. Can I write it in for her?
    - We mailed records and then noticed the form was never signed. Was that allowed?
    - The signature on this release looks nothing like the one in our file. What do I do?
    - Half-filled-out release okay?
    - Can I fix a blank on their form?
    - When do I bounce a release back?
    - Release has no end date on it. Valid?
    - What voids an ROI?
  askedInSpanish:
    - ¿Qué hace que una autorización no sea válida?
    - El paciente firmó el release pero no puso la fecha, ¿sirve?
    - ¿Cuándo debemos rechazar un permiso para entregar el expediente?
  followUps:
    - What if the form isn't dated?
    - What if part of the release is blank?
    - What if part of it's blank?
    - Can I fill it in myself?
  keywords: [invalid authorization, defective, incomplete form, missing date, forged signature, reject release, blank fields]
  answer: >-
    An authorization is invalid if it has expired, lacks a required element or statement, or you
    know it has been revoked or contains material information that is false. It is also invalid if
    it was improperly combined with another document or improperly made a condition of treatment or
    benefits. Releasing records on an invalid form is an impermissible disclosure unless another
    permission applies. Check each form before you send anything. Do not fill in gaps yourself. Tell
    the requester what is missing and ask for a corrected form, and call the patient if a signature
    or other detail looks wrong.
  citations: ["164.508(b)(2)", "164.508(b)(1)"]

- id: authorization-expiration
  question: How long is an authorization good for?
  alsoAsked:
    - Is an end date mandatory on a release form?
    - Do HIPAA releases expire after one year?
    - Can a release say it never expires?
    - We received a form signed three years ago. Is it still valid?
    - What is an expiration event?
    - Do patients need to re-sign releases annually?
    - Can my permission last until my lawsuit ends?
    - Is there a maximum duration for a records release?
    - We have a release she signed three years ago, and the firm wants more records. Is it still good?
    - My coworker says all releases die after twelve months. Is that so?
    - The form says it's valid "until my case settles." Is that an acceptable end date?
    - His release ran out last week and the insurer is asking again. Do we need a fresh one?
    - Do releases go stale?
    - Shelf life of an ROI?
    - Can a release be good for five years?
    - Must releases be renewed yearly?
    - Can a patient write "forever" on a release?
  askedInSpanish:
    - ¿Cuánto tiempo dura una autorización firmada?
    - ¿El release de HIPAA se vence al año?
    - Nos llegó un permiso firmado hace tres años, ¿todavía vale?
  followUps:
    - How long is it good for?
    - Does it expire?
    - How long does it last?
    - When does it run out?
    - Does it ever run out?
    - Is an old one still good?
  keywords: [expiration date, expiration event, how long valid, one year, renew release, expired form, duration]
  answer: >-
    An authorization lasts until the expiration date or event written on it, unless the patient
    revokes it sooner. HIPAA sets no maximum period and no yearly renewal, but every authorization
    must state an end point. An event must relate to the patient or the purpose, such as the end of
    a lawsuit or a child reaching adulthood. Only a research authorization may say "none." Once the
    date passes, or you know the event has happened, you need a new form. Some states cap how long a
    release can last. If a valid form is old enough to raise doubts, confirm with the patient.
  citations: ["164.508(c)(1)(v)", "164.508(b)(2)(i)"]

- id: revoking-an-authorization
  question: Can a patient take back an authorization?
  alsoAsked:
    - How do I cancel a release I signed?
    - May an individual revoke an authorization at any time?
    - A patient phoned to withdraw her permission. Does it have to be in writing?
    - Can he change his mind after we already sent the records?
    - A patient wants her testimonial taken down after signing a release.
    - When does a revocation take effect?
    - A patient fired her lawyer and wants to cancel the release she signed. Can she?
    - He phoned and said to stop sending things to the disability company. Do we need that in writing?
    - A mom signed our photo release last year and now wants the picture off our site. Must we?
    - She withdrew her release the day after we mailed the chart. Do we have to get it back?
    - Can he undo a release?
    - She changed her mind about the ROI.
    - How does a patient cancel a signed authorization?
    - Can someone back out of a photo release?
    - Patient says tear up my release.
  askedInSpanish:
    - ¿El paciente puede revocar una autorización?
    - Firmé un permiso y me arrepentí, ¿lo puedo cancelar?
    - Una paciente quiere retirar el release que firmó, ¿tiene que ser por escrito?
  followUps:
    - What if she changes her mind after signing?
    - Can they cancel it?
    - Can they withdraw it?
    - What if they change their mind afterward?
    - What if she changes her mind?
    - Can he take it back?
  keywords: [revoke, cancel release, withdraw permission, revocation in writing, changed mind, reliance, rescind]
  answer: >-
    Yes, a patient may revoke an authorization at any time, in writing. HHS guidance says the
    revocation takes effect when you receive it. It does not undo what you already did in reliance
    on the form, so you need not retrieve records properly sent. There is also an exception when the
    authorization was a condition of insurance coverage and other law lets the insurer contest a
    claim or the policy. Stop further use and disclosure, including taking down photos or
    testimonials on pages you control. If a patient revokes by phone, pause releases and ask for it
    in writing. File the revocation with the original.
  citations: ["164.508(b)(5)", "164.508(c)(2)(i)", "164.508(b)(2)(iii)"]

- id: authorization-copies-and-e-signatures
  question: Can we accept a faxed, copied or electronically signed authorization?
  alsoAsked:
    - Is a photocopy of a signed release valid?
    - Is an authorization valid without a notary or witness?
    - Can we accept a release without the original wet-ink signature?
    - Is DocuSign acceptable for a HIPAA release?
    - Can I email a scan or photo of my signed form?
    - May patients sign releases on a tablet or in the portal?
    - The office insists that I sign in person before a notary.
    - Are digital signatures allowed on authorizations?
    - A patient snapped a picture of her signed release and emailed it. Can we accept that?
    - The law firm's release was signed through DocuSign. Is that valid?
    - Our old manager insisted on wet ink for every release. Do we need the original?
    - He lives out of state and asks whether the release must be notarized. Must it?
    - Faxed release okay?
    - Does an ROI need a witness?
    - Is signing the release on an iPad fine?
    - Photocopy of an authorization good enough?
    - Can we take an Adobe Sign release?
  askedInSpanish:
    - ¿Podemos aceptar una autorización por fax o fotocopia?
    - ¿Vale la firma electrónica en un release?
    - ¿Sirve el permiso si no está notarizado?
  followUps:
    - Is an electronic signature okay?
    - Will a faxed copy do?
    - Does a fax of it count?
    - Does it need a notary?
  keywords: [electronic signature, faxed release, photocopy, notarized, witness, wet signature, scanned form, e-sign]
  answer: >-
    Yes, you may accept a faxed, copied, scanned or electronically signed authorization. HHS
    guidance says an original is not required, and that an electronic signature works if it is valid
    under applicable law. HIPAA does not require a notary or a witness, although state law may for
    certain records. Whatever the format, the form must contain every required element and
    statement, be signed and dated, and not be expired or revoked. You still need reasonable
    confidence about who signed and who is asking. If something looks off, compare the signature
    with your file or call the patient. Keep the copy you relied on.
  citations: ["164.508(b)(1)", "164.508(c)(1)(vi)", "164.514(h)(2)(i)"]

- id: authorization-on-another-organizations-form
  question: May we accept an authorization written on someone else's form?
  alsoAsked:
    - Is a release valid if an outside party drafted it?
    - The release says "any health care provider" and does not name us. Is it valid?
    - Can we insist that patients use our own release?
    - May one form list a class of recipients without naming each?
    - A record retrieval company sent its own paperwork.
    - Can I sign a single release for all of my doctors?
    - Can we use a release that is not addressed to our practice?
    - The clinic rejected the form my attorney drafted.
    - The insurer sent its own release instead of ours. Can we honor it?
    - It just says "any provider," not our name. Okay?
  askedInSpanish:
    - ¿Podemos aceptar una autorización en el formulario de otra oficina?
    - El release dice cualquier proveedor y no nos nombra, ¿es válido?
    - ¿Sirve la planilla que preparó el abogado del paciente?
  followUps:
    - What if it's not on our form?
  keywords: [third-party form, outside release, class of persons, any provider, our own form, record retrieval company, generic release]
  answer: >-
    Yes, you may rely on an authorization drafted by anyone, including a law firm, insurer or
    government agency, if it has all the required elements and statements. It need not name your
    practice. A class such as "all providers who have treated me" is enough, and recipients may be
    described by class too. Extra content is fine if it does not conflict with the required parts.
    An authorization permits disclosure without compelling it, so HIPAA does not bar you from
    preferring your own form, but rejecting a valid one causes needless delay. A patient's own
    request for access is different and must be honored under the access rules.
  citations: ["164.508(b)(1)", "164.508(c)(1)(ii)", "164.508(c)(1)(iii)"]

- id: authorization-scope
  question: Which records may we send under a signed authorization?
  alsoAsked:
    - Can an authorization cover the entire medical record?
    - Does a release apply to visits that happen after it was signed?
    - Should we include records that came from other doctors?
    - The form covers only 2024. Can we send more?
    - Can I authorize just part of my chart?
    - Is "all protected health information" a specific enough description?
    - They sent more than I agreed to release.
    - May a provider disclose portions of a record created by another provider?
    - The release lists only last year's knee visits, but the firm wants everything. What do we send?
    - Can we send more than the boxes she checked?
  askedInSpanish:
    - ¿Qué récords podemos mandar con una autorización firmada?
    - ¿El permiso cubre las visitas posteriores a la firma?
    - ¿Puedo autorizar solo una parte de mi expediente?
  followUps:
    - How much does the release cover?
  keywords: [scope of release, date range, future records, outside records, complete record, partial release, description of information]
  answer: >-
    Under a signed authorization, send what the form describes and nothing more. The minimum
    necessary rule does not apply, but the form's limits on dates, topics and recipients do, and
    patients may make those as narrow as they like. HHS guidance says a form may cover the entire
    medical record if it says so clearly, while a vague phrase like "all protected health
    information" may not be specific enough. It may also cover records created after signing, if the
    description includes them and it has not expired. Records you received from other providers are
    included when they fit the description. Psychotherapy notes need a separate authorization, and
    other laws may require specific consent for sensitive records.
  citations: ["164.508(a)(1)", "164.508(c)(1)(i)", "164.502(b)(2)(iii)"]

- id: combining-authorizations
  question: Can an authorization be combined with our other forms?
  alsoAsked:
    - What is a compound authorization?
    - Can we put a photo release inside the new patient consent form?
    - May marketing permission be part of the financial policy signature?
    - Can a HIPAA release be a paragraph in our treatment consent?
    - Can the privacy notice acknowledgment double as a release?
    - A publicity clause was buried in my intake paperwork. Does it count?
    - Is one signature for everything allowed?
    - Can we tuck a photo release into the bottom of our financial policy?
    - Release and treatment consent on one sheet okay?
  askedInSpanish:
    - ¿Se puede juntar la autorización con los demás formularios?
    - ¿Podemos meter el permiso de fotos en la planilla de paciente nuevo?
    - ¿Una sola firma puede servir para todo el papeleo?
  followUps:
    - Can we put it in the intake form?
  keywords: [compound authorization, combined forms, standalone, intake packet, bundled consent, buried clause, one signature]
  answer: >-
    No, an authorization generally may not be merged with another kind of document, such as a
    treatment consent, financial policy or privacy notice acknowledgment. One that is improperly
    combined is invalid. There are three exceptions. A research authorization may be combined with
    other research permissions. An authorization for psychotherapy notes may be combined only with
    another for psychotherapy notes. Other authorizations may be combined with each other, unless
    treatment, payment, enrollment or benefits were conditioned on one of them. You may hand out an
    authorization with your intake packet, but keep it a separate form with its own signature and
    make clear that it is optional.
  citations: ["164.508(b)(3)", "164.508(b)(3)(ii)", "164.508(b)(3)(iii)"]

- id: conditioning-treatment-on-authorization
  question: May we refuse to treat a patient who will not sign an authorization?
  alsoAsked:
    - Do I have to sign a release to be seen?
    - Can a covered entity condition treatment on an authorization?
    - Can we require every patient to agree to marketing use?
    - What happens if I decline to authorize sharing?
    - My surgeon says no photo release, no operation.
    - Can we make a release a requirement of joining the practice?
    - Can we turn a patient away for declining to sign a marketing or photo release?
    - The doctor won't do veneers unless the patient signs our Instagram release. Can he insist?
    - No photo release, no treatment?
  askedInSpanish:
    - ¿Podemos negarnos a atender a quien no firme la autorización?
    - ¿Estoy obligada a firmar un release para que me vean?
    - ¿Se le puede exigir el permiso de fotos a un paciente para operarlo?
  followUps:
    - What if they won't sign the release?
  keywords: [conditioning treatment, refuse to sign, voluntary, mandatory release, deny care, coerced authorization]
  answer: >-
    No, you generally may not refuse treatment because a patient will not sign an authorization.
    Payment, enrollment and benefits cannot depend on it either, and one obtained that way is
    invalid. There are three exceptions. A provider may require one for treatment that is part of a
    research study. A health plan may require one before enrollment for eligibility, underwriting or
    risk rating, though not for psychotherapy notes. And you may require one when the care exists
    solely to produce information for a third party, such as a pre-employment physical. The form
    must say either that signing is not a condition or, where an exception applies, what happens if
    the patient refuses.
  citations: ["164.508(b)(4)", "164.508(c)(2)(ii)"]

- id: keeping-and-copying-authorizations
  question: How long do we keep signed authorizations, and does the patient get a copy?
  alsoAsked:
    - What is the retention period for release forms?
    - Must we hand the patient a copy of what they signed?
    - Can we scan an authorization and shred the paper?
    - When can old releases be thrown away?
    - Am I entitled to a duplicate of my signed authorization?
    - What documentation is required after a release of information?
    - Do authorized releases go in the disclosure log?
    - Where should signed ROI forms be filed?
    - She signed the release we asked for. Do I run her off a copy?
    - When can I toss old signed releases?
  askedInSpanish:
    - ¿Cuántos años hay que guardar las autorizaciones firmadas?
    - ¿Tenemos que darle al paciente copia del permiso que firmó?
    - ¿Cuándo podemos botar los releases viejos?
  followUps:
    - How long do we keep the signed form?
    - Do they get a copy of what they signed?
  keywords: [retain authorization, six years, copy to patient, file release forms, scan and shred, documentation]
  answer: >-
    Keep each signed authorization for six years from the date it was created or the date it was
    last in effect, whichever is later. In practice, count from when it expired or was revoked.
    Paper or electronic storage is acceptable. If your practice asked the patient for the
    authorization, you must give them a copy of the signed form without waiting for a request.
    Disclosures made under an authorization do not have to appear in the accounting of disclosures.
    It is still wise to note what you sent, to whom and when, and to file any revocation with the
    form.
  citations: ["164.508(b)(6)", "164.508(c)(4)", "164.530(j)(2)"]

- id: redisclosure-by-recipients
  question: Is information still protected after it is released to someone else?
  alsoAsked:
    - Are we liable for what the recipient does with records we properly sent?
    - What does the redisclosure statement on a release mean?
    - Can my employer or lawyer pass on the records I authorized?
    - Does HIPAA follow the data wherever it goes?
    - The relative we spoke to told the whole family. Is that our violation?
    - Can a life insurer share my file with others?
    - Does PHI lose protection once it leaves a covered entity?
    - What is the risk of signing a medical release?
    - We properly sent records to her employer, and HR passed them around. Are we on the hook?
    - Our fault if her lawyer leaks the file?
  askedInSpanish:
    - ¿La información sigue protegida después de entregarla a otra persona?
    - ¿Somos responsables de lo que haga quien recibió el expediente?
    - ¿Mi empleador puede pasarle a otros el récord que autoricé?
  followUps:
    - What if they pass it on to someone else?
  keywords: [redisclosure, no longer protected, recipient, downstream sharing, passed on, after release]
  answer: >-
    Released information stays under HIPAA only if it goes to another covered entity or a business
    associate. Records that go to an employer, a patient's lawyer, a life insurer, a school or a
    relative generally do not, which is why every authorization must warn that they might be shared
    again. If your disclosure was proper, HIPAA does not make you answerable for what an independent
    recipient does next. Other protections may still apply, including state law, court protective
    orders and the federal rules for substance use disorder records. Patients can lower the risk by
    authorizing only what is needed.
  citations: ["164.508(c)(2)(iii)", "164.500(a)", "164.502(a)"]

- id: psychotherapy-notes-definition
  question: What counts as psychotherapy notes?
  alsoAsked:
    - How are psychotherapy notes different from progress notes?
    - Are all mental health records psychotherapy notes?
    - Do process notes have to be kept apart from the chart?
    - Is a treatment plan or diagnosis part of the specially protected notes?
    - Can a family doctor's notes about depression qualify?
    - Are my therapist's private session notes in my medical record?
    - Can separate therapy notes be stored in the EHR?
    - Does labeling a note confidential make it a psychotherapy note?
    - Our doctor wrote about a patient's depression in the regular chart. Is that a psychotherapy note?
    - Are a counselor's private jottings a special category?
  askedInSpanish:
    - ¿Qué son las notas de psicoterapia?
    - ¿Todo el expediente de salud mental cuenta como notas de psicoterapia?
    - ¿En qué se diferencian los apuntes privados del terapeuta de las notas de progreso?
  keywords: [psychotherapy notes, process notes, progress notes, kept separate, therapist's private notes, counseling session, definition]
  answer: >-
    Psychotherapy notes are a mental health professional's notes recording or analyzing what was
    said in an individual, group, joint or family counseling session, kept separate from the rest of
    the medical record. They can be paper or electronic. The term does not include medication
    records, session start and stop times, the type and frequency of treatment, test results, or
    summaries of diagnosis, functioning, treatment plan, symptoms, prognosis and progress. Ordinary
    progress notes therefore follow the usual HIPAA rules, whatever label they carry. If you keep
    psychotherapy notes, store them apart with restricted access, because notes mixed into the chart
    do not get the extra protection.
  citations: ["164.501", "164.508(a)(2)"]

- id: psychotherapy-notes-authorization
  question: When may psychotherapy notes be used or disclosed?
  alsoAsked:
    - Can an insurer demand a therapist's session notes to pay a claim?
    - Do we need authorization to send psychotherapy notes to another clinician?
    - Does a general records release include process notes?
    - What are the exceptions to the psychotherapy notes authorization requirement?
    - Can anyone see what I told my counselor without my signature?
    - May a therapist use private notes to defend against a client's lawsuit?
    - Can a colleague in our practice read my separate therapy notes?
    - Is a subpoena from an attorney enough to get psychotherapy notes?
    - The insurer wants our counselor's separate session notes. Does the regular release cover them?
    - Special form for a therapist's process notes?
  askedInSpanish:
    - ¿Cuándo se pueden entregar las notas de psicoterapia?
    - ¿El seguro puede exigir los apuntes de las sesiones del psicólogo?
    - ¿Un release general incluye las notas privadas del terapeuta?
  followUps:
    - Does that include psychotherapy notes?
  keywords: [psychotherapy notes, separate authorization, therapy notes release, originator, counselor, insurer request, exceptions]
  answer: >-
    Psychotherapy notes need their own authorization for almost every use or disclosure, even to an
    insurer or another treating provider. A general records release does not cover them. Without
    one, the author may use them for treatment, and the practice may use or disclose them in its own
    supervised mental health training or to defend a proceeding the patient brings. They may also be
    disclosed when required by law, to HHS for enforcement, for oversight of the author, to a
    coroner or medical examiner, or to lessen a serious and imminent threat. A plan cannot make
    payment depend on their release. Get legal advice before answering a subpoena for them.
  citations: ["164.508(a)(2)", "164.508(b)(3)(ii)", "164.508(a)(2)(ii)"]
