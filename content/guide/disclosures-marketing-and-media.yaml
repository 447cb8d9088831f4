- id: marketing-definition-and-authorization
  question: What is marketing under HIPAA, and when does it need authorization?
  alsoAsked:
    - May a covered entity use PHI for marketing?
    - Can we use our patient list for advertising?
    - How do I tell marketing from treatment communications?
    - Can my doctor use my information to try to sell me things?
    - Is an opt-out link enough for promotional messages?
    - Can we promote a friend's business to our patients?
    - What are the exceptions to the marketing rule?
    - Do patients have to opt in to promotions?
    - The doctor wants to email patients about his wife's real estate business. Is that allowed?
    - What counts as marketing to patients?
  askedInSpanish:
    - ¿Qué se considera mercadeo bajo HIPAA?
    - ¿Podemos usar la lista de pacientes para hacer publicidad?
    - ¿Se puede promocionar el negocio de un amigo entre nuestros pacientes?
  followUps:
    - What if it's for marketing?
  keywords: [marketing, advertising, promotion, opt in, marketing authorization, patient list, solicitation]
  answer: >-
    Using patient information for marketing, meaning a message that encourages people to buy or use
    a product or service, requires a signed authorization in advance. An opt-out link is not enough.
    Messages about a patient's treatment, care coordination, treatment alternatives or your own
    health-related services are not marketing, unless the company whose product is described pays
    you to send them. Refill reminders are also excluded if any payment is reasonably related to
    your cost. Face-to-face conversations and promotional gifts of nominal value need no
    authorization. Promoting an unrelated business to your patient list does. General advertising
    that uses no patient information is outside the rule.
  citations: ["164.508(a)(3)", "164.501"]

- id: promoting-our-own-services
  question: May we send patients newsletters or news about our own services?
  alsoAsked:
    - Can we email patients about a teeth whitening special?
    - Is announcing a new doctor or location marketing?
    - Do we need authorization for a practice newsletter?
    - Can we invite diabetic patients to our own education class?
    - May we mail flu shot clinic announcements?
    - Why does my dentist keep sending me offers?
    - Are wellness and disease management mailings considered marketing?
    - Can a health plan tell members about its own added benefits?
    - May we email our patient list about a cosmetic treatment that we now offer?
    - We just started offering Invisalign and want to email all our patients. Do they need to opt in under HIPAA?
    - The doctor wants a postcard blast about our whitening special. Can we use the patient list?
    - We're adding Saturday hours and a new hygienist. May we announce it to everyone we see?
    - Flu shots are in and we'd like to tell our seniors. Is that marketing?
    - Can we plug our Botox to patients?
    - Monthly e-newsletter okay?
    - Can we pitch our implant seminar to our list?
    - Okay to mail patients our own promo?
    - Can patients get a blast about our new laser?
  askedInSpanish:
    - ¿Podemos mandarles un boletín a nuestros pacientes?
    - ¿Se puede enviar por correo una oferta de blanqueamiento dental?
    - ¿Hace falta permiso para anunciarles un médico nuevo a los pacientes?
  followUps:
    - What if it's about our own services?
    - Even if it's our own special?
    - Can we blast the whole list?
  keywords: [newsletter, own services, email blast, special offer, new location, wellness mailing, announcement, health-related service]
  answer: >-
    You may send patients newsletters and news about health-related products and services that your
    own practice provides, with no authorization. These messages are not marketing under HIPAA. That
    covers a new clinician, new hours, a flu clinic, a class or a treatment you offer. HHS guidance
    says general wellness messages are not marketing either. The exception is lost if a third party
    pays you to describe its product. Sign a business associate agreement with any mailing or email
    service, never let recipients see each other's addresses, and keep condition-specific messages
    discreet. Laws on commercial email, calls and texts apply separately, so offer a way to
    unsubscribe and honor it.
  citations: ["164.501", "164.506(c)(1)", "164.508(a)(3)"]

- id: sponsored-communications
  question: Can a company pay us to tell patients about its product?
  alsoAsked:
    - A drug maker offered to fund a mailing to our patients. Is that allowed?
    - What is financial remuneration in the marketing rule?
    - Can a device manufacturer sponsor our letter about its new implant?
    - Must a marketing authorization disclose that we are being paid?
    - Is my doctor paid to send me these drug ads?
    - Does it count if the sponsor pays our mailing vendor instead of us?
    - Are free brochures from a manufacturer treated as payment?
    - Are subsidized treatment communications marketing?
    - A toothpaste maker will pay us to mail its coupon to our patients. Can we?
    - Drug company funding our mailer okay?
  askedInSpanish:
    - ¿Una compañía nos puede pagar por anunciar su producto a los pacientes?
    - Una farmacéutica quiere patrocinar una carta a nuestros pacientes.
    - ¿La autorización tiene que decir que nos están pagando por la promoción?
  followUps:
    - What if a company pays us to send it?
  keywords: [sponsored mailing, financial remuneration, paid promotion, manufacturer, subsidized communication, pharma funded, third-party payment]
  answer: >-
    If a company pays you, directly or indirectly, to send patients a message promoting its product
    or service, you need each patient's authorization first. A paid message is marketing, even when
    the message concerns treatment, and the form must say that you are being paid. HHS guidance says
    payment routed to your business associate counts too, while nonfinancial help such as free
    brochures does not. Payment for treating the patient is not counted. The exceptions are
    face-to-face conversations, promotional gifts of nominal value, and messages about a currently
    prescribed drug where the payment is reasonably related to your cost. Anti-kickback laws apply
    separately, so get advice before accepting sponsorship.
  citations: ["164.508(a)(3)(ii)", "164.501", "164.508(a)(3)(i)"]

- id: refill-reminders
  question: Are prescription refill reminders considered marketing?
  alsoAsked:
    - Can a manufacturer pay a pharmacy to send refill notices?
    - What falls within the refill reminder exception?
    - May we send medication adherence messages without authorization?
    - Can we tell patients that a generic is available?
    - Does the exception cover a prescription that has lapsed?
    - Why does my pharmacy keep telling me to renew my medicine?
    - How much may we be paid for refill messages?
    - We nudge patients when their blood pressure pills are about to run out. Is that marketing?
    - Time-to-refill messages okay?
  askedInSpanish:
    - ¿Los recordatorios de resurtido de recetas cuentan como mercadeo?
    - ¿Podemos avisarle al paciente que le toca el refill?
    - ¿Un fabricante puede pagarnos por recordar a los pacientes que renueven su medicina?
  followUps:
    - What about refill reminders?
  keywords: [refill reminder, adherence, currently prescribed, generic equivalent, lapsed prescription, drug switch, biologic]
  answer: >-
    Refill reminders and other messages about a drug or biologic currently prescribed for the
    patient are not marketing and need no authorization. If a third party pays you to send them, the
    payment must be reasonably related to your cost of doing so. HHS guidance says the exception
    also reaches messages about generic equivalents, taking medicine as directed, delivery devices
    for self-administered drugs, and prescriptions that lapsed within the past 90 calendar days. It
    does not reach paid messages that promote a different drug or a specific new formulation. Those
    need an authorization unless they are delivered face to face.
  citations: ["164.501", "164.508(a)(3)"]

- id: face-to-face-recommendations-and-gifts
  question: May we recommend products in person or hand out samples and gifts?
  alsoAsked:
    - Can we give patients a branded toothbrush?
    - Can the doctor suggest a product we sell during the visit?
    - What is the face-to-face exception?
    - What counts as a promotional gift of nominal value?
    - May we give out free drug samples or coupons?
    - Can we leave a manufacturer's pamphlets in the lobby?
    - My dentist pitched an electric toothbrush in the chair. Is that allowed?
    - Our hygienist suggests a Sonicare during cleanings. Is that marketing?
    - Colgate goodie bags okay?
  askedInSpanish:
    - ¿Podemos regalar muestras o cepillos de dientes a los pacientes?
    - ¿El doctor puede recomendar un producto durante la consulta?
    - ¿Se pueden dejar folletos de un fabricante en la sala de espera?
  followUps:
    - What if we recommend it in person?
  keywords: [face-to-face, free samples, promotional gift, nominal value, goodie bag, brochures, product recommendation, coupons]
  answer: >-
    Yes, you may recommend a product or service to a patient in person without an authorization,
    even if it would otherwise be marketing. You may also give promotional gifts of nominal value,
    such as toothbrushes, pens or small samples, including another company's branded items. The rule
    sets no dollar figure for nominal. HHS guidance says phone calls, mail and email are not face to
    face. Brochures left in the lobby use no patient information and raise no HIPAA issue. None of
    this lets you give the manufacturer patients' names. Separate laws on kickbacks and on gifts to
    Medicare and Medicaid patients still apply.
  citations: ["164.508(a)(3)(i)(A)", "164.508(a)(3)(i)(B)", "164.501"]

- id: sale-of-patient-information
  question: May we sell patient information?
  alsoAsked:
    - Can my doctor sell my data?
    - A company offered to buy our patient list.
    - What is a sale of protected health information?
    - Can we trade patient data for free software?
    - May a provider give names to a telemarketer or data broker for a fee?
    - What must an authorization say when we are paid for the data?
    - Can a vendor monetize the records it holds for us?
    - Is it legal to rent out our mailing list?
    - A hearing aid store offered $500 for our list of seniors. Can we take it?
    - Trade patient names for free equipment?
  askedInSpanish:
    - ¿Podemos vender información de los pacientes?
    - Una empresa quiere comprar nuestra lista de pacientes.
    - ¿Mi médico puede vender mis datos?
  followUps:
    - Can we sell the list?
  keywords: [sale of PHI, sell data, data broker, patient list, remuneration, monetize, rent list, in exchange]
  answer: >-
    No, neither a practice nor its business associate may sell patient information without each
    patient's authorization, and the form must say that the disclosure will bring payment. A sale is
    any disclosure made in exchange for something of value from, or on behalf of, the recipient,
    directly or indirectly. HHS guidance says noncash benefits count, such as free equipment. A list
    of names and addresses is covered even with no diagnoses. There are exceptions, including
    treatment, payment, public health, selling the practice itself, and cost-based fees for
    otherwise permitted disclosures. Properly de-identified data is outside this rule, although
    state law may still restrict selling it.
  citations: ["164.502(a)(5)(ii)", "164.508(a)(4)"]

- id: payments-that-are-not-a-sale
  question: Is charging a fee for a disclosure a sale of patient information?
  alsoAsked:
    - What are the exceptions to the ban on selling PHI?
    - Can we bill a law firm or insurer for copying records?
    - May a researcher reimburse us for pulling data?
    - Does paying our billing company count as selling information?
    - Can we accept payment for public health reporting?
    - Can we make a profit on third-party records requests?
    - Is a state-set copy fee considered remuneration?
    - Does invoicing a requester for postage and labor need an authorization?
  askedInSpanish:
    - ¿Cobrar por entregar récords cuenta como venta de información?
    - ¿Le podemos cobrar las copias a un bufete o a una aseguradora?
    - ¿Un investigador nos puede reembolsar el costo de sacar los datos?
  followUps:
    - Can we charge the law firm for the copies?
  keywords: [cost-based fee, sale exceptions, copy fee for third parties, reimbursement, prepare and transmit, state fee schedule]
  answer: >-
    A fee does not turn a permitted disclosure into a sale if it is a reasonable, cost-based charge
    for preparing and sending the information, or a fee that another law expressly allows, such as a
    state copying schedule. For research disclosures, the exception covers only the cost-based
    charge. Also excluded are disclosures for public health, treatment and payment, a sale or merger
    of the practice, those required by law, those made to patients using their access or accounting
    rights, and paying a business associate for its services. Charging beyond these exceptions
    requires an authorization that mentions the payment. Patients' own copies have stricter fee
    limits.
  citations: ["164.502(a)(5)(ii)(B)(2)", "164.502(a)(5)(ii)(B)(2)(viii)"]

- id: testimonials-and-patient-photos
  question: Can we use patient photos or testimonials on our website or social media?
  alsoAsked:
    - Do before-and-after pictures need a signed release?
    - The patient said it was fine to post her smile on Instagram. Is that enough?
    - My surgeon used my picture in an ad without asking.
    - Can we feature a success story in our brochure?
    - May we display baby photos or a no-cavity club wall in the office?
    - Can we put thank-you cards on the bulletin board?
    - Can we show a patient's results in our ads or on our Facebook page?
    - May we display pictures of patients in the office?
    - May we feature a patient's success story in a brochure or newsletter?
    - A patient loves her veneers and said we could put her before-and-afters on Instagram. Is that enough?
    - We have a no-cavity club wall with kids' pictures in the lobby. Do parents need to sign?
    - The doctor wants a braces-off video for TikTok. What paperwork do we need?
    - Moms send us baby photos and we pin them on the bulletin board. Is that okay?
    - Can we post a smile makeover?
    - Selfie with a patient on our Facebook page?
    - Is a model release enough for our ad?
    - Can her thank-you quote go on a billboard?
    - Okay to show off a patient's results online?
  askedInSpanish:
    - ¿Podemos publicar fotos de pacientes en las redes sociales?
    - ¿Hace falta permiso firmado para subir fotos de antes y después?
    - ¿Se puede poner el testimonio de una paciente en la página web?
  followUps:
    - Can we post the pictures?
    - What if she said it was fine to post?
    - What if she said it was fine?
    - Can it go on our Instagram?
  keywords: [testimonial, before and after, patient photos, Instagram, photo release, success story, photo wall, website gallery]
  answer: >-
    You may use an identifiable patient's photo, video, name or testimonial on social media, on your
    website, in advertising or on an office display only with their signed HIPAA authorization.
    Promotional use is marketing. A spoken okay, a tag on social media or a generic model release is
    not enough. The form should say what will be used, where, why and until when, and a parent
    normally signs for a child. Cropping or covering the eyes may not prevent recognition, and
    tattoos, captions and file names can identify someone. You cannot make treatment depend on
    signing. If the patient revokes in writing, stop using the material and remove it from places
    you control.
  citations: ["164.508(a)(1)", "164.508(a)(3)", "164.508(c)(1)", "164.514(b)(2)(i)(Q)"]

- id: photos-with-the-face-hidden
  question: Can we post a patient photo without a release if the face is hidden?
  alsoAsked:
    - Is blurring the eyes or cropping the face sufficient?
    - Can we post a close-up of just the teeth?
    - Can we put an X-ray on our page with the name taken off?
    - Is a picture okay to post if we don't say who it is?
    - We want to post a before-and-after that shows only the teeth. Do we still need a release?
    - The doctor put a black bar over her eyes for the website photo. Is that enough?
    - We have a wild pano with the name cropped off. Can it go on Instagram?
    - The picture is just a forearm, but there's a tattoo. Can we share it without asking?
    - Emoji over the face okay?
    - Mouth-only shots need consent?
    - Can we post it blurred?
    - Back-of-the-head photo without a release?
    - Neck-down pictures fine to post?
  askedInSpanish:
    - ¿Podemos publicar la foto si le tapamos la cara al paciente?
    - ¿Se puede subir una foto solo de los dientes sin permiso?
    - ¿Podemos postear una radiografía sin el nombre?
  followUps:
    - What if we blur the face?
    - Even if the photo has no name on it?
    - What if we crop out the face?
    - Even if it's only teeth?
  keywords: [blur face, crop, teeth only, no name, anonymous photo, tattoo]
  answer: >-
    Hiding the face is not enough by itself, so get the patient's signed authorization before
    posting a photo. You may post without one only if the image is fully de-identified, with all 18
    safe harbor identifiers removed. That means no full face or comparable image, no name, initials,
    chart number or date more exact than the year, no other unique feature such as a tattoo or
    distinctive scar, and nothing you know could identify the person. Check the caption, background,
    file name and data hidden in the file too. A bar over the eyes usually leaves someone
    recognizable, and a smile can be distinctive. Because that test is easy to fail, asking for a
    signature is the safer habit.
  citations: ["164.508(a)(1)", "164.514(b)(2)(i)(Q)", "164.514(b)(2)(i)(R)", "164.514(b)(2)(ii)"]

- id: reposting-a-patients-post
  question: Can we repost a patient's own post or review without a release?
  alsoAsked:
    - Can we repost a patient's own post that tagged us?
    - She put her new smile on Facebook herself. Can we share it on our page?
    - Can we copy a five-star Google review onto our website with the patient's name?
    - It's already public, so can we use it in our story?
    - A patient tagged us in her new-smile selfie. Can we share it to our page?
    - We'd love to put a glowing Yelp review on our homepage, name and all. Do we need permission?
    - A mom posted her son's braces-off video and mentioned us. Can we add it to our story?
    - She messaged "feel free to share!" about her post. Is that enough?
    - Can we retweet a patient?
    - Okay to regram her photo?
    - Screenshot a Google review for Instagram?
    - He tagged us, so it's fair game?
    - Can we reshare a patient's shout-out?
  askedInSpanish:
    - ¿Podemos compartir la publicación de un paciente que nos etiquetó?
    - Ella misma subió la foto, ¿la podemos repostear sin permiso?
    - ¿Se puede copiar una reseña de Google a nuestra página con el nombre del paciente?
  followUps:
    - What if the patient posted it first?
    - What if she tagged us?
    - Even if she tagged us?
    - But it's already public?
  keywords: [repost, tagged, share post, already public, reuse review]
  answer: >-
    No, get the patient's signed authorization before you repost their photo, post or review.
    Patients may say what they like about their own care, but that does not waive HIPAA, and the
    rule has no exception for information that is already public. When the practice shares the post,
    it can confirm that the person is a patient, and it uses their story to promote the practice. A
    tag, a direct message or a spoken okay is not an authorization. The form should say what will be
    used, where, why and until when. If the patient later revokes it in writing, remove the material
    from pages you control.
  citations: ["164.508(a)(1)", "164.508(a)(3)", "164.508(c)(1)"]

- id: staff-social-media-posts
  question: May staff post about patients on their personal social media?
  alsoAsked:
    - Is a Facebook post okay if it does not name the patient?
    - An employee made a TikTok with a chart visible in the background.
    - Can I share an interesting X-ray in a private group?
    - A nurse posted about my visit online.
    - Can staff take selfies in the treatment area?
    - What should our social media policy say about patients?
    - Is a disappearing Snapchat of a patient okay?
    - Can I comment on a patient's page about how her appointment went?
    - Our assistant wants to post about a gnarly extraction on her own Instagram, with no name. Can she?
    - A receptionist films day-in-my-life TikToks with the schedule behind her. Is that a problem?
    - I'd like to write "great seeing you today" on a patient's Facebook wall. Okay?
    - A nurse vents about patients in a private Facebook group. Is that allowed?
    - Can I tweet about a crazy patient?
    - Work selfie with a patient in the background?
    - Is a close-friends story about a patient okay?
    - Can staff tell patient stories on Reddit?
    - Rules for employees' personal socials?
  askedInSpanish:
    - ¿Los empleados pueden publicar sobre pacientes en sus redes personales?
    - ¿Puedo subir un TikTok del trabajo donde se ve un paciente?
    - ¿Se puede contar un caso en Facebook sin decir el nombre?
  followUps:
    - What if it's on her personal account?
    - Even on a private account?
    - What if it's on her own page?
  keywords: [social media, Facebook, TikTok, Snapchat, personal account, private group, selfie, posting about patients]
  answer: >-
    No, staff may not post anything that identifies a patient, or reasonably could, without the
    patient's signed authorization. That holds for personal accounts, private groups and
    disappearing messages. Omitting the name is not enough when the date, injury, location or image
    points to one person, and screens or faces in the background count. Commenting on a patient's
    own post can also reveal the care relationship. Adopt a clear policy and train on it. If
    something is posted, save evidence, have it removed at once, apply sanctions and carry out a
    breach assessment. Deleting the post does not undo the disclosure.
  citations: ["164.502(a)", "164.514(a)", "164.530(e)(1)"]

- id: responding-to-online-reviews
  question: How can we respond to a patient's online review?
  alsoAsked:
    - Can we tell our side of the story on Yelp?
    - A patient lied about us on Google. May we correct the facts?
    - Does a reviewer waive privacy by posting about their own treatment?
    - Is it okay to reply "thanks for coming in" to a five-star rating?
    - My dentist answered my review with details of my care.
    - What is a safe reply to negative feedback online?
    - May a provider disclose PHI to rebut public criticism?
    - Can we mention that the reviewer never paid the bill?
    - Someone left us a one-star review. Can we answer it?
    - A patient posted a false one-star review about her treatment. Can the doctor reply and set the record straight?
    - A guy trashed us on Yelp and left out that he skipped three visits. Can we point that out?
    - Someone wrote a glowing Google review. Can I answer "we loved seeing you"?
    - A woman on Nextdoor says we overcharged her, and the doctor wants to post the real numbers. Can he?
    - A Healthgrades rant calls our dentist a butcher. What are we allowed to write back?
    - Can we clap back on Yelp?
    - What's a safe reply to a nasty review?
    - She aired it first. Can we give our side?
    - Okay to thank a five-star reviewer?
    - Can our reply say he never paid?
  askedInSpanish:
    - ¿Cómo podemos responder a una reseña negativa de un paciente?
    - Un paciente mintió sobre nosotros en Google, ¿podemos aclarar lo que pasó?
    - ¿Se puede contestar un review diciendo que no pagó la cuenta?
  followUps:
    - Can we reply to the review?
    - What if the review is false?
    - Even if it's all lies?
    - So what can we write back?
  keywords: [online review, Yelp, Google review, negative review, public reply, rebuttal, rating, reputation]
  answer: >-
    When replying to an online review, never reveal anything about the reviewer's care or confirm
    that they are a patient. Only a general reply is allowed. People who post about their own
    treatment do not waive HIPAA, and there is no exception for defending your reputation. Do not
    mention visits, diagnoses, insurance or bills, which are protected health information and take a
    signed authorization, even to correct something false or to thank someone for a good rating. Use
    the same general wording for everyone, such as "We take all feedback seriously and welcome calls
    to our office manager." Follow up privately using the contact details on file. If a past reply
    revealed information, remove it and assess it as a possible breach.
  citations: ["164.502(a)", "164.508(a)(1)"]

- id: asking-for-reviews-and-referral-thanks
  question: May we ask patients for reviews?
  alsoAsked:
    - Can we text a Google review link after each visit?
    - Does a reputation management service need a BAA?
    - Is requesting feedback considered marketing?
    - Can we announce the winner of our patient raffle?
    - Can we publish comments from our satisfaction survey?
    - Can we ask happy patients to rate us online?
    - We want Birdeye to send everyone a review link after their visit. Is that allowed?
    - The doctor wants us to ask happy patients at checkout for five stars. Any HIPAA problem?
    - We're thinking of emailing a short how-did-we-do survey. Do patients need to sign first?
    - There's a QR code at our desk that goes to our Google page for ratings. Is that okay?
    - Can we ask for Yelp reviews?
    - Okay to text a review link?
    - Satisfaction surveys allowed?
    - Can we nudge patients to rate us?
    - What can a review request say?
  askedInSpanish:
    - ¿Podemos pedirles reseñas a los pacientes?
    - ¿Se puede mandar por texto el enlace de Google para que nos califiquen?
    - ¿Está permitido pedir un review después de la cita?
  followUps:
    - Can we ask them to leave a review?
    - Can we ask them to leave one?
    - What about a survey?
  keywords: [ask for reviews, review link, reputation management, feedback request, survey comments, raffle winner]
  answer: >-
    You may ask patients for feedback, which is generally a health care operation, and they are free
    to post their own reviews. The rule does not specifically address automated requests for public
    reviews, so keep them neutral, leave out treatment details, and have a business associate
    agreement with any service that sends them. Honor requests to be contacted another way. Separate
    laws govern automated texts and rewards for reviews. Publishing a patient's comments yourself,
    or naming a contest winner as a patient, needs their signed authorization. If you reply to a
    review, do not confirm that the writer is a patient.
  citations: ["164.502(a)", "164.501", "164.508(a)(3)", "164.502(e)(1)"]

- id: thanking-for-a-referral
  question: Can we tell a patient that the friend they referred came in?
  alsoAsked:
    - May we send a thank-you note naming the new patient?
    - Can our refer-a-friend reward say who booked?
    - She asked whether her coworker ever made an appointment. Can we say?
    - Can we thank a patient by saying who they sent us?
    - A patient sent her neighbor to us. Can the thank-you card mention the neighbor's name?
    - We give a Starbucks card when your friend books. Does that give away who came in?
    - A regular asked, "Did my brother ever come see you like I told him?" Can I answer?
    - Our refer-a-friend credit shows the new patient's name on the statement. Is that okay?
    - Can I say "thanks for sending your sister"?
    - Refer-a-friend rewards a HIPAA problem?
    - Can we tell him his buddy booked?
    - How do we thank a patient for word of mouth?
    - Name the new patient in a thank-you note?
  askedInSpanish:
    - ¿Podemos decirle a una paciente que la amiga que refirió ya vino?
    - ¿La nota de agradecimiento puede llevar el nombre del paciente referido?
    - ¿Se le puede contar a quien nos recomendó quién hizo cita?
  followUps:
    - Can we tell the friend who referred her?
    - Can we say who they sent?
    - Even in a thank-you card?
  keywords: [refer a friend, referral thank-you, referral reward, new patient's name]
  answer: >-
    No, you may not tell a patient that the friend they referred came in, unless the friend signs an
    authorization. The fact that someone is your patient is protected health information. A
    thank-you note that names the friend reveals it, and so can a reward that is given only when a
    particular person books. Thank people in general terms for recommending you, or offer new
    patients a separate, optional authorization. Reporting back to a referring doctor or dentist
    about the patient's care is different: that is treatment and needs no authorization. Other laws
    limit rewards for referrals, so get advice before offering one.
  citations: ["164.502(a)", "164.508(a)(1)", "164.506(c)(2)"]

- id: ad-platforms-and-tracking-pixels
  question: Can we share patient data with advertising platforms or website trackers?
  alsoAsked:
    - May we upload our patient emails to Facebook for a custom audience?
    - Is the Meta pixel allowed on our booking page?
    - Can we run Google Analytics in the patient portal?
    - Does a cookie banner count as HIPAA authorization?
    - Can we retarget patients with online ads?
    - I started seeing ads for my condition after booking an appointment.
    - Is a hashed patient list safe to give an ad network?
    - What does HHS say about online tracking technologies?
    - Our ad agency wants to upload patient emails to Facebook for lookalike ads. Can they?
    - Meta pixel on our booking page?
  askedInSpanish:
    - ¿Podemos subir los correos de los pacientes a Facebook para hacer anuncios?
    - ¿Se permite el píxel de Meta en la página de citas?
    - ¿Podemos usar Google Analytics en el portal del paciente?
  followUps:
    - What about tracking pixels?
  keywords: [tracking pixel, custom audience, retargeting, analytics, cookies, ad platform, lookalike audience, Meta pixel]
  answer: >-
    Giving patient information to an advertising platform for marketing requires each patient's
    authorization. That includes uploading a patient list, even with hashed emails. HHS guidance
    says trackers on portals and appointment pages can disclose protected information, that a vendor
    receiving it on your behalf needs a business associate agreement, and that a cookie banner is
    not an authorization. In June 2024 a federal court set aside the part of that guidance that
    treated an IP address plus a visit to a no-login page about health conditions or providers as
    protected. The rest was not affected. Find out which trackers your site runs, and remove
    advertising ones from logins, forms and booking pages.
  citations: ["164.508(a)(3)", "164.502(a)", "164.502(e)(1)"]

- id: press-inquiries
  question: What may we tell a reporter about a patient?
  alsoAsked:
    - Can a provider give the media a patient's condition?
    - A newspaper called about an accident victim we treated.
    - The patient already went to the TV station. Can we respond?
    - Do public figures have less medical privacy?
    - May we issue a press release about a patient's case?
    - Is a journalist violating HIPAA by publishing my diagnosis?
    - Can we confirm to the news that a celebrity was here?
    - Can our doctor give an interview about an unusual case?
    - Channel 7 is on the line asking about a man we treated. What do I say?
    - A newspaper writer wants our comment on a patient who already told her story. Can we respond?
    - TMZ called to ask if an actor had work done here. Can we confirm?
    - A news van is outside and they want the mayor's condition. Who can tell them what?
    - Reporter's calling about a patient.
    - Can the doctor discuss her case on a podcast?
    - Is off the record with a journalist okay?
    - Local paper wants details on the crash victim we saw.
    - Do we just say no comment to the TV station?
  askedInSpanish:
    - ¿Qué le podemos decir a un periodista sobre un paciente?
    - Llamó un canal de televisión preguntando por un herido que atendimos.
    - ¿Podemos confirmarle a la prensa que un famoso estuvo aquí?
  followUps:
    - What if a reporter asks about the patient?
    - What if the news calls?
    - Even if it's already on TV?
  keywords: [reporter, media, press, news, journalist, press release, public figure, interview]
  answer: >-
    Tell a reporter nothing about an identifiable patient, not even that they are a patient, without
    the patient's signed authorization. That remains true when the person is famous, the story is
    already public or the patient spoke to the press first. One narrow exception is a facility
    directory, which lets anyone who asks by name learn a listed patient's location and general
    condition. HHS guidance also allows limited disclosure to the media to help identify an
    incapacitated patient or find their family. You may always discuss your policies or health
    topics in general. Send inquiries to one spokesperson. HIPAA does not regulate what journalists
    themselves publish.
  citations: ["164.508(a)(1)", "164.502(a)", "164.510(a)(1)(ii)(B)"]

- id: film-crews-in-treatment-areas
  question: May a film crew or photographer come into our treatment areas?
  alsoAsked:
    - Can providers allow media into areas where PHI is accessible?
    - Is it enough if the TV station blurs patients' faces afterward?
    - We are shooting a commercial during office hours. What do we need?
    - Can a documentary team follow our doctor around?
    - May we get releases signed after filming?
    - A camera crew filmed me being treated without asking.
    - Does our videographer need a business associate agreement?
    - Can local news shoot background footage in the clinic?
    - We're shooting a commercial while patients are in the chairs. What do we need?
    - Can a TV camera come in back if they blur faces?
  askedInSpanish:
    - ¿Puede entrar un equipo de filmación al área de tratamiento?
    - Vamos a grabar un comercial en horario de consulta, ¿qué necesitamos?
    - ¿Basta con que la televisora difumine las caras después?
  keywords: [film crew, TV cameras, videographer, documentary, commercial shoot, blur faces, photographer, media access]
  answer: >-
    A film crew or photographer from the media may enter areas where patients or their information
    can be seen or heard only if each affected patient has signed an authorization beforehand,
    according to HHS guidance. Blurring faces or getting signatures later does not fix it, because
    the disclosure happens when the crew gets access. A production company you hire needs a business
    associate agreement if it will encounter patient information, and you still need authorizations
    before showing any identifiable patient publicly. The simplest approach is to film after hours
    with actors or staff, with screens off and charts and schedules put away.
  citations: ["164.508(a)(1)", "164.530(c)(1)", "164.502(e)(1)"]

- id: fundraising-permitted-information
  question: May we use patient information for fundraising?
  alsoAsked:
    - What PHI can a nonprofit clinic use to solicit donations?
    - Can we give patient names to our foundation?
    - Why is the hospital asking me for money after my stay?
    - May we target an appeal by diagnosis?
    - Do grateful patient programs need authorization?
    - Can we ask patients to donate to an outside charity?
    - Must our privacy notice mention fundraising?
    - Can the development office see who the treating doctor was?
    - Our nonprofit clinic wants to mail patients a donation appeal. Can we use their addresses?
    - Can we hit up our patient list for the doctor's favorite charity?
  askedInSpanish:
    - ¿Podemos usar datos de pacientes para recaudar fondos?
    - ¿Por qué el hospital me pide donaciones después de atenderme?
    - ¿Se le pueden dar nombres de pacientes a nuestra fundación?
  followUps:
    - What about fundraising?
  keywords: [fundraising, donations, foundation, grateful patient, donor appeal, charity, development office, nonprofit]
  answer: >-
    You may use limited patient information to raise funds for your own organization without an
    authorization, and share it with a business associate or an institutionally related foundation
    for that purpose. The permitted items are demographics such as name, contact details, age,
    gender and birth date; dates of care; department of service; treating physician; outcome
    information; and health insurance status. Your privacy notice must say that you may contact
    patients for fundraising, and every appeal must offer a clear way to opt out. Using a diagnosis
    or other details, or using your patient list to raise money for an unrelated charity, requires
    an authorization.
  citations: ["164.514(f)(1)", "164.514(f)(2)(i)"]

- id: fundraising-opt-out
  question: How must we let patients opt out of fundraising?
  alsoAsked:
    - How do I stop donation requests from a hospital?
    - Does every appeal need an unsubscribe option?
    - Can we require a letter to be taken off the donor list?
    - I opted out and they still solicit me.
    - Do fundraising phone calls have to mention opting out?
    - Will refusing donation mail affect my care?
    - Can someone opt back in to appeals?
    - What opt-out methods are acceptable for solicitations?
  askedInSpanish:
    - ¿Cómo dejo de recibir pedidos de donaciones del hospital?
    - ¿Cada carta de recaudación debe traer una opción para darse de baja?
    - El paciente no quiere más solicitudes de donativos, ¿qué hacemos?
  followUps:
    - Can they opt out of the appeals?
  keywords: [fundraising opt-out, stop donation requests, unsubscribe, do not solicit, opt back in, undue burden, donor list]
  answer: >-
    Every fundraising message to a patient, including a phone call, must give a clear and noticeable
    way to stop future ones. The method cannot be unduly burdensome or cost more than a nominal
    amount. HHS guidance says a toll-free number, an email address or a prepaid postcard is fine,
    but making people write a letter is not. Once a patient opts out, you must stop sending the
    appeals, so update every list, including those held by your foundation and vendors. You may
    offer a way to opt back in. Treatment and payment can never depend on the patient's choice.
  citations: ["164.514(f)(2)(ii)", "164.514(f)(2)(iv)", "164.514(f)(2)(iii)", "164.514(f)(2)(v)"]

- id: genetic-information-underwriting
  question: Can a health plan use genetic information to set premiums or deny coverage?
  alsoAsked:
    - Will a BRCA test raise my health insurance rates?
    - Does HIPAA allow genetic underwriting?
    - Can a carrier deny me because of my mother's illness?
    - Can a plan use DNA results if the member signs an authorization?
    - Does the genetic ban cover life or long-term care insurance?
    - How does GINA affect the Privacy Rule?
    - Can a wellness discount depend on my family history?
  askedInSpanish:
    - ¿Un plan de salud puede usar información genética para subir la prima?
    - ¿Me pueden negar el seguro médico por una prueba de ADN?
    - ¿La aseguradora de salud puede rechazarme por las enfermedades de mi familia?
  keywords: [genetic information, GINA, underwriting, premiums, DNA test, family history, long-term care, eligibility]
  answer: >-
    No, a health plan may not use or disclose genetic information for underwriting, even with the
    person's authorization. Genetic information includes a person's genetic tests, relatives' tests
    and family medical history. Underwriting includes deciding eligibility, setting premiums or
    wellness discounts, applying preexisting condition exclusions, and creating or renewing
    coverage. A plan may still use genetic information to decide whether a requested service is
    medically appropriate. The ban does not apply to issuers of long-term care policies, and life
    and disability insurers are outside HIPAA, although state law may restrict all three. It does
    not limit a provider's use of genetic information for treatment.
  citations: ["164.502(a)(5)(i)", "160.103"]

- id: underwriting-information-when-coverage-not-placed
  question: What may a health plan do with application information if it does not issue the coverage?
  alsoAsked:
    - We got a quote but chose another carrier. Can the first one keep using our data?
    - What limits apply to PHI received for underwriting?
    - Can an insurer that turned me down market to me using my health answers?
    - May a plan share information from a failed bid?
    - Is premium rating a health care operation?
    - What happens to my medical questionnaire if I never enroll?
    - What does 164.514(g) require?
    - Can a losing bidder reuse our employees' claims history?
  askedInSpanish:
    - ¿Qué puede hacer un plan de salud con mi solicitud si no me asegura?
    - Pedimos una cotización y elegimos otra aseguradora, ¿pueden seguir usando los datos?
    - ¿Qué pasa con mi cuestionario médico si nunca me inscribo?
  keywords: [underwriting, premium rating, insurance application, quote, coverage not placed, losing bidder, declined applicant]
  answer: >-
    A health plan that receives information for underwriting or premium rating, and does not get the
    coverage, may use or disclose it only for that same purpose or as the law requires. Underwriting
    itself is a health care operation. The plan cannot reuse the information for marketing or pass
    it along for other ends. The ban on underwriting with genetic information also applies. Other
    federal and state insurance laws separately limit when health status may affect eligibility or
    price.
  citations: ["164.514(g)", "164.501", "164.502(a)(5)(i)"]
