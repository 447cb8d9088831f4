- id: talking-with-family-and-friends
  question: May we discuss a patient's care with family members or friends?
  alsoAsked:
    - Does the Privacy Rule permit a doctor to talk to a patient's relatives?
    - Can the doctor tell my family about my condition?
    - Does a close friend count as a person involved in care?
    - Can we update an unmarried partner or a neighbor who helps out?
    - May we give a caregiver medication instructions?
    - Are nurses allowed to talk to relatives at all?
    - How much may we tell a patient's loved ones?
    - Can we explain aftercare to the friend driving the patient home?
    - Can we fill the family in on how she's doing?
    - Can I discuss a patient's treatment with her son or daughter?
    - A patient's partner is asking about her condition. What can we tell him?
    - Is it all right to talk to a patient's family about how she is doing?
    - A neighbor drives our patient to every visit and asks how to change the dressing. Can we explain?
    - His girlfriend looks after him at home and wants to know what he can eat after surgery. Can I say?
    - An elderly patient's niece manages her pills and has questions for the nurse. Is that allowed?
    - Her roommate is taking her home after the procedure. Can we go over aftercare with him?
    - Can we fill in the caregiver?
    - Okay to give her ride the post-op instructions?
    - Does a best friend count like family?
    - How much can the relatives be told?
    - Can we keep his brother in the loop?
  askedInSpanish:
    - ¿Podemos hablar con los familiares sobre el tratamiento del paciente?
    - ¿Se le puede dar información a la cuidadora de una paciente?
    - ¿El doctor le puede explicar mi condición a mi familia?
    - ¿Puedo darle las instrucciones al amigo que lo lleva a la casa?
  followUps:
    - What about a close friend?
    - And her caregiver?
    - Does that go for a boyfriend too?
    - What about a brother or sister?
    - What if they aren't related?
    - How about a boyfriend?
  keywords: [family members, friends, caregiver, involved in care, relatives, partner, loved ones, directly relevant]
  answer: >-
    Yes, you may talk with a relative, close friend or anyone else the patient identifies, unless
    the patient objects, and only about what directly relates to that person's part in the care or
    in paying for it. Unmarried partners and informal caregivers can qualify. If the patient is
    available and able to decide, they must agree, be given a chance to object and not do so, or
    show by the circumstances that they do not mind. If they are absent or incapacitated, use
    professional judgment about their best interests. No signed authorization is required for family
    or friends involved in care. You may explain aftercare to the person driving a patient home, for
    instance, but not unrelated history. This sharing is permitted, not required.
  citations: ["164.510(b)(1)(i)", "164.510(b)(2)", "164.510(b)(3)"]

- id: talking-with-a-spouse
  question: May we talk to a patient's husband or wife about their care?
  alsoAsked:
    - Can I tell a wife how her husband's visit went?
    - Her husband handles her appointments. Can we go over things with him?
    - Is it okay to discuss the treatment plan with the spouse?
    - Can my doctor speak with my wife about my medicines?
    - May we answer a husband's questions about his wife's recovery?
    - A patient's wife handles all his medicines and called about the new dose. Can I go over it?
    - Her husband is in the lobby asking how the root canal went. What can I say?
    - He always has his wife deal with us, but nothing is signed. Can we keep talking to her?
    - A man phoned to ask what time his wife's cleaning is. Can I tell him?
    - Can I update the hubby?
    - Okay to tell his wife how he's healing?
    - Wife's asking about his treatment plan. Can I explain?
    - Do married couples need a form to hear each other's care?
    - Can her husband hear the aftercare?
  askedInSpanish:
    - ¿Podemos hablar con la esposa del paciente sobre su tratamiento?
    - ¿Le puedo decir al marido cómo salió la consulta?
    - ¿Mi doctor puede conversar con mi esposo sobre mis medicinas?
  followUps:
    - Can we at least talk to her husband?
    - What if it's his wife calling?
    - What if it's the wife asking?
    - And her husband?
  keywords: [spouse, husband, wife, talk to spouse, involved in care, married]
  answer: >-
    You may talk with a patient's husband or wife who is involved in the care or in paying for it,
    as long as the patient does not object. No signed authorization is required for family or
    friends involved in care. If the patient is available and able to decide, ask, give them a
    chance to say no, or go by what the circumstances plainly show. Otherwise use professional
    judgment about their best interests. Share only what directly relates to the spouse's role, and
    ask the patient first about test results or anything sensitive. Marriage alone gives no right to
    information or to the records. For a copy of the chart, get the patient's signed authorization
    or written direction, unless the spouse is the legal personal representative.
  citations: ["164.510(b)(1)(i)", "164.510(b)(2)", "164.510(b)(3)"]

- id: companion-in-the-room
  question: Can we talk in front of someone the patient brought along?
  alsoAsked:
    - The patient's husband is standing at the counter with her. May we go over the treatment plan?
    - Can I bring a friend into the exam room?
    - May a provider infer agreement when a companion is present?
    - Can a spouse sit in on the consultation without a form?
    - Can we give results with a visitor in the room?
    - Her son came to checkout with her. Can we discuss the next visit and fees?
    - Is family allowed in the treatment room?
    - A patient brought her friend back to the chair. Can the dentist go over the findings with her there?
    - His wife is sitting in on the exam and we have an STD result to give. Should she step out?
    - A woman's boyfriend is standing next to her at checkout. Can I talk about her treatment?
    - An older man's neighbor followed him into the exam room. Do we need a form before talking?
    - Okay to talk with her mom sitting right there?
    - Do I kick the friend out first?
    - Can a plus-one stay for the consult?
    - He brought a buddy in. Can we speak freely?
    - Should I ask before talking in front of a visitor?
  askedInSpanish:
    - ¿Podemos hablar delante del acompañante del paciente?
    - La paciente entró con su hermana, ¿le explico los resultados frente a ella?
    - ¿Puede mi esposo entrar conmigo a la consulta?
  followUps:
    - What if they came in together?
    - And if the patient is standing right there?
    - What if she's sitting right there with him?
    - Should they step out?
  keywords: [companion, exam room, at the counter, patient present, implied agreement, step out, accompanied, in front of]
  answer: >-
    Yes, you may usually speak in front of a person the patient has brought into the visit or up to
    the counter. When the patient is present and able to decide, it is enough that they agree, do
    not object when given the chance, or can reasonably be taken not to mind. This is the rule for
    family or friends involved in care, and no written authorization is needed. Keep to what is
    relevant to the companion's involvement. Do not assume that coming along for one problem means
    they may hear about everything. Before raising something sensitive or unexpected, such as a
    pregnancy or infection, ask the patient privately or have the companion step out. Stop if the
    patient objects.
  citations: ["164.510(b)(2)", "164.510(b)(2)(iii)", "164.510(b)(1)(i)"]

- id: relative-calls-for-information
  question: What may we tell a relative who phones about a patient?
  alsoAsked:
    - A daughter is calling about her elderly mother's test results.
    - Must a provider get proof of identity from a family member on the phone?
    - Can I call my dad's doctor to ask how he is doing?
    - May we give an update when the patient is not here to ask?
    - Can a wife schedule or cancel an appointment for her husband?
    - Do relatives need a passcode to get information by telephone?
    - A son who lives out of state wants to know his father's medications.
    - Can someone else call to check my appointment time?
    - Her sister is on the phone asking how the visit went.
    - A patient's sister phoned to ask how the appointment went. What can I say?
    - A woman on the phone says she's a patient's daughter and wants to know what the doctor said. Can I tell her?
    - His brother rang from out of state asking for an update. How much do I share?
    - A grandson who drives her called to check the appointment time. May I give it?
    - Someone's aunt is holding on line one with questions about her medicines. What do I do?
    - Son's on the phone about his mom. What can I say?
    - Do family callers need a code word?
    - Must a cousin who calls prove who she is?
    - Can I give her daughter an update by phone?
    - Niece keeps ringing for news. Tell her?
  askedInSpanish:
    - La hija llama para preguntar por su mamá, ¿qué le podemos decir?
    - ¿Se puede dar información por teléfono a un familiar?
    - ¿Puede la esposa llamar para cambiar la cita de su marido?
  followUps:
    - What if they ask over the phone?
    - What if her daughter calls?
    - What if they just phone in?
    - Do I make them prove who they are?
  keywords: [relative calling, phone update, adult child, elderly parent, patient not present, passcode, schedule for someone else]
  answer: >-
    You may give a relative or friend information by phone only if they are involved in the
    patient's care or payment and the patient has not objected. If the patient is available and able
    to decide, check with them or go by their known wishes. Otherwise use professional judgment
    about their best interests. Share only what relates to the caller's role, such as an appointment
    time for the person who arranges visits or dosing for the one who manages medicines. HIPAA
    requires no written authorization or proof of identity for these calls, though you may use a
    passcode. Look for objections in the chart first. If you are unsure, take a message and ask the
    patient.
  citations: ["164.510(b)(3)", "164.510(b)(1)(i)", "164.514(h)(1)(i)"]

- id: spouse-has-no-automatic-right
  question: Does a spouse automatically have the right to a patient's records?
  alsoAsked:
    - Can my husband get my medical records without my permission?
    - A wife is demanding a copy of her husband's chart.
    - Does being married override HIPAA?
    - Is next of kin entitled to see a living patient's file?
    - Does an emergency contact get access to everything?
    - Does a same-sex spouse get the chart automatically?
    - Can I demand my wife's results because we are married?
    - Can we print a patient's records for her husband without asking her?
    - A man is at the window demanding his wife's chart because they've been married thirty years. Does he get it?
    - A wife wants us to print her husband's whole file, and he hasn't signed anything. Can we?
    - He says that being her emergency contact entitles him to her records. Does it?
    - A woman says spouses are exempt from HIPAA and wants copies of his labs. Is she right?
    - Does a marriage license get you the chart?
    - Husband wants copies of her file.
    - Can a wife sign for her husband's records?
    - Is next of kin entitled to the chart?
    - Does the emergency contact get records?
  askedInSpanish:
    - ¿El esposo tiene derecho al expediente de su esposa?
    - La mujer de un paciente exige copia del récord, ¿se la damos sin permiso de él?
    - ¿Mi marido puede sacar mi historia clínica sin mi autorización?
  followUps:
    - Can her husband get a copy?
    - Even if they are married?
    - What about the spouse?
    - Even though they're married?
    - Can the husband get copies?
  keywords: [spouse, husband, wife, marriage, next of kin, emergency contact, automatic access]
  answer: >-
    No, a husband or wife has no automatic right to a patient's records under HIPAA, and neither
    does the next of kin or the emergency contact. You may discuss information relevant to a
    spouse's involvement in care or payment when the patient does not object. For a copy of the
    chart, get the patient's signed authorization or written direction. A spouse has the patient's
    own access rights only as a personal representative, for example under a health care power of
    attorney that is in effect or a state surrogate law. HHS guidance says all lawful marriages are
    treated alike. Be especially careful when a couple is separating.
  citations: ["164.510(b)(1)(i)", "164.502(g)(2)", "164.508(a)(1)"]

- id: former-spouse-or-partner
  question: May we give information to a patient's ex-husband or ex-wife?
  alsoAsked:
    - Her ex is calling to ask about her appointments. Can we tell him?
    - We are separated. Can she still find out about my treatment?
    - Can an ex-husband get her chart because she is still on his insurance?
    - They are divorcing and he wants her records. Do we hand them over?
    - Can we tell an ex-boyfriend who is still on the old contact form?
    - A patient's ex-wife called wanting to know when he's coming in next. Can I say?
    - She moved out last month, and her estranged husband is still listed as the contact. Can he get updates?
    - Her ex still carries the insurance and demands to know what she was treated for. Do we tell him?
    - They broke up, and now the old girlfriend is fishing for his results. What do I say?
    - Ex wants her chart. No, right?
    - Does a soon-to-be ex get anything?
    - "Separated but still married: can he ask about her visits?"
    - Can a former fiancé get information?
    - Her ex-husband is at the window asking about her.
  askedInSpanish:
    - ¿Le podemos dar información al exesposo de una paciente?
    - Se están divorciando y él pide el expediente de ella, ¿se lo entregamos?
    - ¿Mi expareja puede averiguar sobre mi tratamiento?
  followUps:
    - What if they are separated?
    - And her ex?
    - What if they've split up?
    - Even if he's the ex?
  keywords: [ex-husband, ex-wife, ex-boyfriend, separated, estranged, former partner]
  answer: >-
    No, an ex-husband, ex-wife or estranged partner has no right to an adult patient's information,
    even as the policyholder on the insurance. Do not confirm appointments or that the person is a
    patient. You may share what is relevant if the patient still involves them in the care or
    payment and does not object, or as far as needed to get a bill paid. After a separation, ask the
    patient instead of relying on an old contact form. Records take the patient's signed
    authorization, a court order or a subpoena that meets HIPAA's conditions. A shared child's
    records are a separate matter, because a divorced parent usually keeps the right to see them.
  citations: ["164.502(a)", "164.510(b)(2)", "164.508(a)(1)"]

- id: adult-child-wants-parents-records
  question: Does an adult son or daughter have a right to an elderly parent's records?
  alsoAsked:
    - A daughter wants a copy of her 85-year-old mother's chart. Can we just give it to her?
    - Can I get my dad's medical records without his signature?
    - Is a son entitled to his father's file because he is the caregiver?
    - Can we set up a grown child on Mom's portal without asking Mom?
    - A woman walked in wanting a printout of her 85-year-old father's chart. He's sharp and hasn't signed anything.
    - The son says he's next of kin, so we owe him his mother's file. Do we?
    - A daughter is moving Mom into assisted living and wants copies of everything. What do we need?
    - Two siblings are arguing over Dad's care and each wants his records. Who gets them?
    - Can a daughter get her mom's chart?
    - Grown son wants Dad's X-rays and notes copied. Okay?
    - Does being the oldest child get you a parent's file?
    - Mom's 90. Can her kids just have the records?
    - Portal login for a patient's adult daughter?
  askedInSpanish:
    - ¿Un hijo adulto tiene derecho al expediente de su madre anciana?
    - La hija pide copia del récord de su papá de 80 años, ¿se la damos sin firma?
    - ¿Puedo sacar la historia clínica de mi mamá sin un poder?
  followUps:
    - Can her grown son get a copy?
    - What if it's her elderly mother's chart?
    - Even if she takes care of him?
    - What if it's the grown son?
  keywords: [elderly parent, adult son, adult daughter, aging mother, aging father, copy of chart]
  answer: >-
    No, an adult son or daughter has no automatic right to a living parent's records, whatever the
    parent's age. For a copy of the chart, get the parent's signed authorization or written
    direction. A child who is the personal representative, such as a health care agent whose
    authority is in effect, a guardian or a surrogate under state law, has the parent's own right of
    access. Verify that authority first. Talking is easier: you may discuss what directly relates to
    a child's part in the care or payment if the parent does not object or, when the parent is
    absent or cannot decide, if you judge it to be in their best interests.
  citations: ["164.502(g)(2)", "164.510(b)(1)(i)", "164.508(a)(1)"]

- id: verbal-permission-for-family
  question: Is a patient's verbal okay enough to let us talk to someone?
  alsoAsked:
    - Can permission to speak with family be given out loud?
    - Can we talk to a relative without keeping a list of approved contacts?
    - The daughter is not on the HIPAA form. Can we still talk to her?
    - Can I just tell the office who may speak to my doctor for me?
    - Does a patient's oral agreement count if nobody wrote it down?
    - Can a patient give permission over the phone for us to speak with his son?
    - Is last year's friends and family form still good?
    - Can I simply say that my partner may discuss my care?
    - A patient told me on the phone that it's fine to talk to her sister. Is that enough?
    - His daughter isn't on the HIPAA list, but he just said she can know everything. Do we need a form?
    - On her way out she said, "You can tell my partner." Should I get that in writing?
    - Our who-can-we-talk-to sheet for him is four years old. Does it need redoing?
    - Does a verbal okay cover her son?
    - Must relatives be listed on a form?
    - Can he add his niece by phone?
    - Not on the list, but the patient says yes?
    - Should I chart that she okayed her friend?
  askedInSpanish:
    - ¿Basta el permiso verbal del paciente para hablar con un familiar?
    - La hija no está en la lista de contactos, pero él dijo que sí, ¿podemos hablarle?
    - ¿Vale que me autorice de palabra a hablar con su esposo?
  followUps:
    - Is a verbal okay enough to talk to them?
    - What if she isn't on the form?
    - What if she just tells us it's fine?
    - Does that need to be in writing?
  keywords: [verbal permission, oral agreement, approved contacts, HIPAA contact list, friends and family form, not on the list, designate]
  answer: >-
    Yes, a patient's spoken okay is enough to let you discuss their care or bill with a relative,
    friend or other person they name. It can be given in person or by phone. HIPAA does not require
    a contact form, a yearly renewal or even a chart note, although recording the name, date and any
    limits is good practice. Someone missing from your list may still be told relevant information
    if the patient agrees or the other conditions for involved family and friends are met. Spoken
    permission does not replace a written authorization where one is required, such as a release to
    an employer or life insurer.
  citations: ["164.510", "164.510(b)(2)(i)", "164.510(b)(1)(i)"]

- id: patient-objects-to-family-sharing
  question: What if an adult patient tells us not to talk to their family?
  alsoAsked:
    - Can I stop my doctor from telling my relatives anything?
    - The patient said no, but her children insist on knowing.
    - May a therapist contact family over a competent adult's objection?
    - My adult son is mentally ill and won't let the doctor speak with me.
    - Can we tell a wife that her husband stopped taking his medication when he asked us not to?
    - How do I take someone off my approved contacts?
    - Can we override a refusal because we think the family should know?
    - Does a patient's objection have to be written?
    - The patient asked us not to speak with her daughter, who keeps calling. May we update her?
    - A patient said, "Don't tell my kids," but the doctor thinks they should know. Can we tell them?
    - He told us to stop talking to his wife, and she's on the phone now. What do I do?
    - A sharp 80-year-old doesn't want her son told about the cancer. He drives her to every visit. Can he know?
    - She only said it out loud, but she wants her parents kept out of it. She's 30. Does that bind us?
    - Patient says keep the family out of it.
    - Can we go behind his back to his daughter?
    - She took her sister off the list.
    - He said not to tell his brother. Final?
    - How do we flag "tell no relatives"?
  askedInSpanish:
    - El paciente no quiere que su familia sepa nada, ¿qué hacemos?
    - ¿Puedo prohibirle a mi médico que hable con mis hijos?
    - La señora dijo que no le contemos al esposo, pero él insiste.
  followUps:
    - What if the patient said not to?
    - What if she objects?
    - What if he asked us not to tell her?
    - What if she said no?
    - What if she said not to tell them?
    - Even if the family's worried?
  keywords: [patient objects, do not tell family, refuses, competent adult, remove contact, against wishes, withdraw permission]
  answer: >-
    If an adult who can make their own decisions tells you not to talk to their family, you must
    not, however involved the relatives are in the care. A spoken objection counts, and the patient
    can change their mind at any time. Thinking the family ought to know is not enough. You may
    still warn people able to help if you believe in good faith that it is necessary to lessen a
    serious and imminent threat to health or safety. A legally authorized personal representative
    also keeps their rights. You can always listen to a family's concerns without revealing
    anything. Flag the objection where all staff will see it.
  citations: ["164.510(b)(2)", "164.510", "164.512(j)(1)(i)"]

- id: family-giving-information-to-provider
  question: Can we listen to a relative's concerns without the patient's permission?
  alsoAsked:
    - Can I tell my mother's doctor that I am worried about her memory?
    - Does HIPAA let a provider receive information from family?
    - A wife wants to report her husband's drinking to us privately.
    - Can my call to the psychiatrist be kept from the patient?
    - The office refused to even hear me out because of privacy law.
    - May we accept a letter from a patient's sibling?
    - Can a tip from a friend go in the chart?
    - Is one-way communication from caregivers allowed?
    - A wife called to warn us that her husband is drinking again. Can we hear her out?
    - Can we read a note his daughter slipped us?
  askedInSpanish:
    - ¿Podemos escuchar lo que un familiar nos quiere contar del paciente?
    - ¿Le puedo decir al doctor de mi mamá que me preocupa su memoria?
    - La esposa quiere avisarnos en privado que él está tomando, ¿se puede?
  followUps:
    - Can we at least listen to them?
  keywords: [listen to family, receive information, worried relative, confidential source, one-way communication, tip, collateral information]
  answer: >-
    Yes, you may listen to a relative or friend, read their letter and use what you learn in caring
    for the patient, even without the patient's permission. HIPAA limits what you reveal, not what
    you hear. You can listen without confirming that the person is a patient or sharing anything in
    return. What you record generally becomes part of the chart the patient can see. However, if
    someone other than a health care provider gave the information under a promise of
    confidentiality, you may withhold it from the patient when access would be reasonably likely to
    reveal the source. Note any such promise at the time.
  citations: ["164.502(a)", "164.510(b)(2)", "164.524(a)(2)(v)"]

- id: incapacitated-patient-family
  question: May we talk to family when the patient is unconscious or confused?
  alsoAsked:
    - Can a provider share information if the patient is incapacitated?
    - Our patient has dementia and no power of attorney. Can we speak with her daughter?
    - The patient is still sedated. May we tell his wife how it went?
    - Can doctors tell parents about an adult child's overdose?
    - My brother is in a coma and nobody will tell me anything.
    - May we involve relatives when someone is psychotic or too intoxicated to decide?
    - Who can be told when a patient cannot give permission?
    - What is the best-interest standard?
    - A patient is still loopy from sedation. Can we tell his wife how the extraction went?
    - She has advanced dementia and no power of attorney. Can we talk with the daughter who cares for her?
    - A man came in too drunk to make sense, and his brother is asking what's wrong. Can we say?
    - After her stroke she can't tell us yes or no. May we discuss her medicines with her son?
    - He's out cold. Can family be told?
    - "Still under anesthesia: can we update her mom?"
    - Patient's too confused to give permission.
    - No POA and he has Alzheimer's. Can we talk to his wife?
    - Groggy patient, worried sister. What can we say?
  askedInSpanish:
    - ¿Podemos hablar con la familia si el paciente está inconsciente?
    - La paciente tiene demencia y no hay poder, ¿le informamos a la hija?
    - Sigue sedado, ¿le puedo decir a la esposa cómo salió todo?
  followUps:
    - What if he has dementia?
    - And if she is unconscious?
    - What if they can't speak for themselves?
    - What if he's too out of it to ask?
    - And if she has dementia?
  keywords: [incapacitated, unconscious, dementia, sedated, overdose, best interests, professional judgment, lacks capacity]
  answer: >-
    Yes, when a patient is unconscious, confused or otherwise unable to agree or object, you may
    talk to family or friends if your professional judgment is that it serves the patient's best
    interests. No authorization or power of attorney is needed. Disclose only what directly relates
    to that person's involvement in care or payment, or what is needed to notify them. HHS guidance
    says incapacity can be temporary, as with sedation, intoxication or psychosis. Take account of
    wishes the patient expressed earlier, and leave out unrelated history. Once the patient can
    decide again, ask before sharing more. Stricter rules may apply to substance use disorder
    program records.
  citations: ["164.510(b)(3)", "164.510(b)(1)(i)", "164.502(g)(2)"]

- id: notifying-family-in-an-emergency
  question: Whom may we tell when a patient has a medical emergency?
  alsoAsked:
    - A patient collapsed in our office. Can we call her emergency contact?
    - May a provider notify family of a patient's location and general condition?
    - Can we give the paramedics a medication list?
    - Can we tell a husband which hospital his wife was taken to?
    - May we ask the police to help locate next of kin?
    - Will the hospital contact my family if I am in an accident?
    - Can we call 911 for a patient and say what happened?
    - Can we inform relatives that a patient has died?
    - A patient fainted in the chair and the ambulance took her. Can we call her husband?
    - Paramedics are here for a man with chest pain and want his medication list. Can I hand it over?
    - Someone had a seizure in our lobby. Can I tell the 911 dispatcher her name and history?
    - We sent a patient straight to the ER. May I let his daughter know which hospital?
    - He passed out. Who can we call?
    - Can I ring her emergency contact after a collapse?
    - Okay to brief the EMTs?
    - "Allergic reaction in the office: can we phone the family?"
    - Does HIPAA get in the way of dialing 911 for a sick patient?
  askedInSpanish:
    - Un paciente se desmayó en la oficina, ¿podemos llamar a su contacto de emergencia?
    - ¿Le podemos dar la lista de medicamentos a los paramédicos?
    - ¿A quién se le puede avisar si se llevan al paciente en ambulancia?
  followUps:
    - What if it's an emergency?
    - Can we tell the paramedics?
    - What if she collapses here?
  keywords: [emergency contact, notify family, "911", paramedics, collapsed, location and condition, locate next of kin, ambulance]
  answer: >-
    In a medical emergency you may call 911 and give paramedics and the hospital whatever they need
    to treat the patient. You may also notify a family member, personal representative or other
    person responsible for the patient's care of their location, general condition or death. That
    includes sharing enough with others, such as the police, to identify or find that person. If the
    patient is able to decide, ask first or give them a chance to object. If not, use professional
    judgment about their best interests. No authorization is needed. Keep the notification brief,
    and leave out unrelated medical history.
  citations: ["164.510(b)(1)(ii)", "164.510(b)(3)", "164.506(c)(2)"]

- id: picking-up-prescriptions-for-someone
  question: Can someone else pick up a patient's prescription, X-rays or supplies?
  alsoAsked:
    - May a friend or relative collect a filled prescription?
    - Can I get my wife's medicine from the pharmacy for her?
    - A neighbor came for the patient's night guard. Can we hand it over?
    - Can someone collect it if the patient never gave us their name?
    - Can I send somebody for my glasses without a signed note?
    - Can a son fetch his mother's imaging disc?
    - Can a relative collect medication samples?
    - May a caregiver take home paperwork on the patient's behalf?
    - A patient is stuck at work and is sending her boyfriend to grab her night guard. Can we hand it over?
    - His neighbor is at the desk to collect the written script. She's not on any list. Okay?
    - A husband stopped by for his wife's contact lenses. Can I give them to him?
    - Her grandson came for the X-ray disc we left up front. Does he need a note?
    - Can a friend grab his retainer?
    - Okay for the wife to fetch his samples?
    - Can someone else swing by for her dentures?
    - Who can collect whitening trays for a patient?
    - Can her aide pick up the insulin?
  askedInSpanish:
    - ¿Puede otra persona recoger la receta de un paciente?
    - Vino el hijo a buscar las placas de su mamá, ¿se las entrego?
    - ¿Puedo mandar a mi vecina a buscar mis medicinas?
  followUps:
    - Can someone else pick it up?
    - What if she sends a friend to get them?
    - Can somebody else come get it?
    - What if she sends a friend for it?
  keywords: [pick up prescription, collect medication, X-ray pickup, medical supplies, on behalf of, pharmacy counter, send someone]
  answer: >-
    Yes, another person may pick up a filled prescription, medical supplies, X-rays or similar items
    for a patient. The rule allows you to use professional judgment and common practice to infer
    that this is in the patient's best interest, so a family member or friend needs no written
    authorization. HHS guidance says that someone asking for a specific prescription for a named
    patient is showing involvement in their care, so the patient need not supply the name
    beforehand. Do not release items if the patient has objected or something seems wrong. Seal
    paperwork in an envelope, and get the patient's written direction for a full copy of the chart.
    Controlled substance laws may require ID.
  citations: ["164.510(b)(3)", "164.510(b)(1)(i)"]

- id: facility-directory
  question: What may a facility tell callers and visitors from its patient directory?
  alsoAsked:
    - Can a hospital give out my room number?
    - How do I opt out of being listed so nobody knows I am admitted?
    - May a provider state a patient's general condition to someone who asks by name?
    - Can an unconscious patient be included in the directory?
    - Is a surgery center required to keep a directory?
    - Can the front desk tell a florist where a patient is?
    - What does being a no-information patient mean?
    - Can I phone the hospital to see if my friend is there?
  askedInSpanish:
    - ¿El hospital puede dar mi número de cuarto a quien llame?
    - ¿Qué información se puede dar del directorio de pacientes?
    - ¿Cómo pido que nadie sepa que estoy ingresado?
  keywords: [facility directory, room number, general condition, ask by name, opt out, hospital visitors, admitted, no-information patient]
  answer: >-
    A facility with a patient directory may tell anyone who asks for a patient by name their
    location and general condition, such as "stable," with no specific medical details. The
    directory may list only name, location, general condition and religious affiliation. Religion
    goes only to clergy. You must first tell patients what is listed and who may get it, and let
    them limit it or opt out, which can be done orally. If incapacity or an emergency prevents that,
    you may list them when it fits their known wishes and best interests, then ask as soon as
    practicable. Directories are optional, and most small offices have none.
  citations: ["164.510(a)(1)", "164.510(a)(2)", "164.510(a)(3)"]

- id: clergy-and-congregations
  question: May clergy be told that a member of their congregation is a patient?
  alsoAsked:
    - Can hospitals give a priest a list of Catholic patients?
    - Does a pastor have to ask for someone by name?
    - May a provider disclose religious affiliation?
    - Does a church prayer list violate HIPAA?
    - Can our nurse put a patient on her prayer chain?
    - Will my rabbi be told that I was admitted?
    - A minister called our office to ask how a parishioner is doing.
    - Can I keep visiting clergy from knowing I am here?
    - Her pastor phoned to ask how the surgery went. Can we tell him?
    - Can I put a patient on my church prayer chain?
  askedInSpanish:
    - ¿Le podemos decir al pastor cómo está un miembro de su iglesia?
    - ¿El hospital le avisa al sacerdote que estoy ingresada?
    - ¿Se puede poner a un paciente en la cadena de oración?
  followUps:
    - What about her pastor?
  keywords: [clergy, pastor, priest, religious affiliation, prayer list, church, parishioner, congregation]
  answer: >-
    Clergy may be told about a patient only through a facility directory, or when the patient
    involves them in the care or signs an authorization. A facility with a patient directory may
    give clergy a patient's name, location, general condition and religious affiliation, and clergy
    do not have to ask by name. The patient must have been told and given a chance to object, with a
    best-interest exception for emergencies and incapacity. Most small offices have no directory. A
    congregation is generally not covered by HIPAA, so its own prayer list is not a violation. Your
    staff, however, may not add a patient to one using what they learned at work without an
    authorization.
  citations: ["164.510(a)(1)(ii)(A)", "164.510(a)(2)", "164.510(b)(1)(i)"]

- id: disaster-relief-organizations
  question: May we share patient information with the Red Cross in a disaster?
  alsoAsked:
    - Can PHI be disclosed to disaster relief organizations?
    - After a hurricane, can we help families find evacuated patients?
    - Can we tell emergency management where a patient is without permission?
    - Relief workers are compiling a list of survivors. May we contribute?
    - How can I find out where my father was taken after the wildfire?
    - What may be shared for family reunification in a mass casualty event?
    - Can we tell FEMA or a shelter that a patient is safe?
    - Can we skip asking each person during a flood evacuation?
  askedInSpanish:
    - ¿Podemos dar información de pacientes a la Cruz Roja después de un huracán?
    - ¿Se le puede decir al refugio dónde está un paciente evacuado?
    - ¿Está permitido ayudar a las familias a localizar pacientes en un desastre?
  followUps:
    - What about the Red Cross?
  keywords: [disaster relief, Red Cross, family reunification, evacuation, hurricane, mass casualty, emergency management]
  answer: >-
    Yes, you may share patient information with a public or private organization that is authorized
    by law or its charter to help in disasters, such as the American Red Cross. The purpose must be
    to coordinate telling family or others responsible for a patient's care about the patient's
    location, general condition or death. Give patients the usual chance to agree or object, unless
    in your professional judgment that would interfere with responding to the emergency. Share only
    what the notification effort needs. You may separately give information to other providers,
    including those working in shelters, so that they can treat the patient.
  citations: ["164.510(b)(4)", "164.510(b)(1)(ii)"]

- id: hipaa-during-declared-emergencies
  question: Is the Privacy Rule suspended during a declared emergency or pandemic?
  alsoAsked:
    - Does HIPAA still apply in a public health emergency?
    - What is a section 1135 HIPAA waiver?
    - The governor declared a state of emergency. Can we ignore privacy rules?
    - Which provisions can the Secretary waive in a disaster?
    - Does the 72-hour waiver cover doctors' offices?
    - What can we share during an outbreak?
    - Do I lose my medical privacy in a national crisis?
    - Are penalties lifted after a natural disaster?
    - Is HIPAA on hold during a hurricane?
    - The governor declared a state of emergency. Do privacy rules take a break?
    - Is HIPAA off during a wildfire?
  askedInSpanish:
    - ¿Se suspende HIPAA durante un huracán?
    - El gobernador declaró estado de emergencia, ¿siguen las reglas de privacidad?
    - ¿La ley de privacidad aplica en una pandemia?
  followUps:
    - Does that change in a hurricane?
  keywords: [public health emergency, "1135 waiver", pandemic, suspended, state of emergency, "72 hours", declared disaster]
  answer: >-
    HIPAA is not suspended by a hurricane, pandemic or declared emergency: the Privacy Rule stays in
    force. It already lets you share information for treatment, public health, family notification,
    disaster relief and preventing serious and imminent threats. HHS guidance says that when the
    President declares an emergency or disaster and the HHS Secretary declares a public health
    emergency, the Secretary may waive penalties for a few provisions, such as handing out the
    privacy notice and getting agreement to speak with family. That waiver covers only hospitals in
    the emergency area that have activated a disaster protocol, for up to 72 hours from activation.
    An ordinary practice should assume all the rules apply unless HHS announces otherwise.
  citations: ["164.502(a)", "164.510(b)(4)", "164.512(b)(1)(i)", "164.512(j)(1)(i)"]
