- id: personal-representative-meaning
  question: Who is a patient's personal representative, and what can they do?
  alsoAsked:
    - Who may exercise HIPAA rights on behalf of an adult?
    - Does a court-appointed guardian get the medical records?
    - How does a covered entity identify a personal representative?
    - What proof should we ask for from someone acting for a patient?
    - I am my disabled brother's conservator. Can I see his chart?
    - Who can sign HIPAA forms for a patient who is unable to?
    - Is a caregiver the same as a legal representative?
    - Can a surrogate decision maker access everything?
    - Who gets to act for a patient who can't make decisions?
    - A court-appointed guardian wants to sign for our adult patient. What is she entitled to?
    - Who can legally stand in for a patient?
  askedInSpanish:
    - ¿Quién es el representante personal de un paciente?
    - ¿El tutor legal puede ver el expediente médico?
    - ¿Quién firma los papeles de HIPAA si el paciente no puede?
  followUps:
    - What about a legal guardian?
    - What proof do we ask for?
  keywords: [personal representative, legal guardian, conservator, surrogate, legal authority, act on behalf, guardianship papers]
  answer: >-
    A personal representative is someone with legal authority to make health care decisions for the
    patient. For an adult, that is usually a health care agent, a court-appointed guardian or a
    surrogate under state law. You must treat that person as the patient, so they can get records,
    sign authorizations and use other HIPAA rights. This extends only to information relevant to
    their authority, so a limited role means limited access. Helping with care, or being a relative,
    is not enough. Verify identity and authority, and keep a copy of the document. You may decline
    to recognize a representative in certain abuse or endangerment situations.
  citations: ["164.502(g)(1)", "164.502(g)(2)", "164.514(h)(1)"]

- id: power-of-attorney
  question: Does a power of attorney give someone access to medical records?
  alsoAsked:
    - I have POA for my mother. Can I get her chart?
    - Can a health care proxy see records while the patient is still competent?
    - Does HIPAA change how medical powers of attorney work?
    - A son brought in a durable POA. What should we look for?
    - Must the document mention HIPAA to be honored?
    - When does a springing power of attorney take effect for records?
    - Does my agent's authority continue after I die?
    - A son holds medical power of attorney for a patient with Alzheimer's. Is he entitled to the chart?
    - A niece brought in a health care proxy and wants her aunt's chart. Do we give it?
    - The daughter says she has POA, but we've never seen the document. What should we check?
    - His medical POA only kicks in if he's incapacitated, and he's fine. Can the agent get records?
    - A dementia patient's wife handed us durable power of attorney papers covering health care. Is that enough?
    - Does medical POA get the chart?
    - Must the POA mention HIPAA?
    - Son says "I'm her POA." Now what?
    - Can a health care agent see results?
    - Do we need to read the POA papers?
  askedInSpanish:
    - ¿Un poder notarial da acceso al expediente médico?
    - Tengo el poder de mi mamá, ¿puedo pedir su récord?
    - El hijo trajo un power of attorney, ¿qué debemos revisar?
  followUps:
    - What if she has power of attorney?
    - And if he is the health care surrogate?
    - What if she has POA?
    - Does a proxy count?
  keywords: [power of attorney, POA, health care proxy, health care agent, health care surrogate, durable, springing, advance directive]
  answer: >-
    A power of attorney gives access to medical records only if it covers health care decisions and
    is currently in effect, which makes the agent the patient's personal representative. It does not
    have to mention HIPAA. Read the document, because some take effect immediately and others only
    when the patient loses capacity. The agent may then get the information relevant to that role. A
    purely financial power of attorney generally does not open the chart, although you may discuss
    bills with someone involved in paying them. A patient who has capacity keeps their own rights. A
    power of attorney ordinarily ends at death, when authority passes to whoever acts for the
    estate.
  citations: ["164.502(g)(2)", "164.514(h)(1)", "164.510(b)(1)(i)"]

- id: financial-power-of-attorney
  question: Is a financial power of attorney enough to get a patient's chart?
  alsoAsked:
    - The POA only covers money and property. Can he have the medical records?
    - Does a banking power of attorney make someone a personal representative?
    - I manage my aunt's finances. Does that entitle me to her medical file?
    - Can we release records on a POA that says nothing about health care?
    - Her nephew's POA only covers banking and the house. Does he get the chart?
    - Money-only POA enough for records?
  askedInSpanish:
    - ¿Un poder solo para asuntos financieros sirve para pedir el expediente?
    - El poder es para el banco y las propiedades, ¿le damos el récord médico?
    - Manejo el dinero de mi tía, ¿tengo derecho a su historia clínica?
  followUps:
    - What if it only covers finances?
  keywords: [financial power of attorney, financial POA, property, money, banking]
  answer: >-
    No, a power of attorney that covers only money or property generally does not open the patient's
    chart. A personal representative must have legal authority to make decisions related to health
    care, and has access only to what is relevant to that authority. Read the document, because some
    general powers of attorney include health care or access to health information. You may still
    discuss charges and balances with the person who pays the patient's bills, limited to what that
    role needs, if the patient does not object. For clinical records, get the patient's signed
    authorization, or proof that the person is a health care agent, surrogate or guardian.
  citations: ["164.502(g)(2)", "164.510(b)(1)(i)", "164.514(h)(1)"]

- id: parents-access-to-childs-records
  question: Do parents have the right to see their minor child's records?
  alsoAsked:
    - Does the Privacy Rule let a mother or father access a child's medical information?
    - Can I get a copy of my 10-year-old's dental chart?
    - Is a parent the personal representative of a minor?
    - Can a mom have her first grader's chart?
    - The pediatrician won't show me my son's file.
    - Who signs a release for a child?
    - My child got emergency care without my consent. Can I still see the records?
    - A father wants his little boy's medical records. Do we give them to him?
    - Is a mother entitled to her young daughter's chart?
    - Can parents see their child's records?
    - A mom wants a copy of her six-year-old's dental chart. Do we have to give it to her?
    - Dad never comes to visits but asked for his toddler's records. Is he entitled?
    - The parents of a third grader want to read the doctor's notes. Can we refuse?
    - A legal guardian asked for a little boy's lab results. Does she get them like a parent?
    - Can Mom have her kid's X-rays?
    - Who signs for a seven-year-old's records?
    - Does a father get his baby's chart?
    - Do parents see everything for little kids?
    - Okay to print a child's file for his mother?
  askedInSpanish:
    - ¿Los padres tienen derecho a ver el expediente de su hijo menor?
    - ¿Le podemos dar a la mamá el récord del niño de 6 años?
    - ¿Puedo pedir copia de la historia clínica de mi hija pequeña?
  followUps:
    - What if the patient is a child?
    - Can the parents see it?
    - What if it's a little kid?
    - Does Dad get it too?
  keywords: [parent access, minor child, child's records, mother, father, pediatric, under 18, unemancipated minor]
  answer: >-
    Yes, a parent or guardian is normally a minor child's personal representative, with the right to
    see and get copies of the records and to sign authorizations. HIPAA sets no teenage cutoff.
    There are three exceptions, each limited to the particular service: the minor consented, no
    other consent was legally required and the minor has not asked that the parent represent them;
    the minor may lawfully get the care without a parent, and the minor, a court or another
    authorized person consented; or the parent agreed to confidentiality. State law that requires,
    allows or forbids parental access controls even then. You may also refuse a parent in certain
    abuse or endangerment situations. Otherwise, you must give the parent access, normally within 30
    days.
  citations: ["164.502(g)(3)(i)", "164.502(g)(3)(ii)"]

- id: parents-of-a-teenager
  question: Can parents see the records of a 16- or 17-year-old?
  alsoAsked:
    - Does a 15-year-old have to sign before we talk to her parents?
    - Our patient is 17 and his mother wants his chart.
    - Do teenagers get privacy from their parents under HIPAA?
    - Can a 14-year-old keep Dad from seeing her dental records?
    - She is almost 18. Can we still tell her mom?
    - A 17-year-old drove himself to his cleaning, and Mom called to ask about cavities. Can I tell her?
    - A high school junior says we can't show her parents her chart. Is she right?
    - Dad wants his 15-year-old's sports injury notes. Does the boy have to sign?
    - Our patient turns 18 in two months and her mother wants the file. Still okay?
    - Can Mom see a sixteen-year-old's chart?
    - Do teens have to okay it before parents get records?
    - Does a 13-year-old's dad still get access?
    - High schooler's parents want his X-rays.
    - Are parents cut off at 16?
  askedInSpanish:
    - ¿Los padres pueden ver el récord de un hijo de 17 años?
    - La paciente tiene 16 y la mamá pide su expediente, ¿se lo damos?
    - ¿Un adolescente tiene que firmar para que hablemos con sus papás?
  followUps:
    - And if she is 17?
    - What if he is 16?
    - Does that change for a teenager?
    - What if he's seventeen?
    - Even for a high schooler?
  keywords: [teenager, "17-year-old", "16-year-old", "15-year-old", adolescent, under 18]
  answer: >-
    Parents can generally see a teenager's records until adulthood, which is 18 in most states,
    because a parent remains the minor's personal representative. The teen does not have to sign.
    The main exception is care that the teen lawfully consented to alone, often sexual health,
    mental health or substance use care, or that the parent agreed would be confidential. For that
    part of the chart, state law decides whether a parent may see it, and a licensed health care
    professional decides if the law is silent. Check for such care before releasing. An emancipated
    minor controls the whole record, and you may refuse a parent in certain abuse or endangerment
    situations.
  citations: ["164.502(g)(3)(i)", "164.502(g)(3)(ii)", "164.502(g)(5)"]

- id: minor-consented-care
  question: Can a teenager keep care they consented to private from their parents?
  alsoAsked:
    - Will my parents find out if I get birth control at 16?
    - A mother wants her daughter's pregnancy test result.
    - May we tell a father about his son's STI treatment?
    - Who controls the record when a minor lawfully consents to treatment?
    - Can a 17-year-old's counseling stay confidential?
    - What if state law is silent on parental access to minor-consent services?
    - Should parents see sensitive adolescent visits through the portal?
    - Can a teen sign her own release for drug treatment records?
    - A 16-year-old came in alone for birth control, and now her mother is asking why. Do we tell?
    - A teen consented to his own chlamydia test and begged us not to tell Dad. Can we keep it quiet?
    - A girl's pregnancy test, which she consented to herself, would show on Mom's portal. Is that a problem?
    - A boy signed himself up for drug counseling as our state allows. Do his parents get those notes?
    - Can Mom find out about the pill?
    - Do parents see a teen's STD results?
    - Can a minor hide a pregnancy test?
    - Who controls a teen's Plan B visit?
    - Must we tell parents about a teenager's IUD?
  askedInSpanish:
    - ¿Mis padres se van a enterar si pido anticonceptivos a los 16?
    - La mamá quiere el resultado de la prueba de embarazo de su hija menor.
    - ¿Podemos decirle al papá que su hijo adolescente se trató una enfermedad de transmisión sexual?
  followUps:
    - What if it's about birth control?
    - What if the teen consented to the care herself?
    - Even a pregnancy test?
    - What if it is about an STD or drug treatment?
    - And STD testing?
  keywords: [minor consent, teen confidentiality, adolescent, birth control, STI testing, pregnancy test, parental notification, proxy portal]
  answer: >-
    A teenager who lawfully consents to a service alone generally controls that information, and a
    parent has no automatic right to see it, unless the teen asks that the parent act as their
    representative. State law decides which services and ages qualify, often for sexual health,
    mental health or substance use care. It also has the last word on parents: you may tell them
    where it permits or requires that, and may not where it forbids it. If it is silent, a licensed
    health care professional decides whether to grant a parent access. The rest of the chart stays
    open to the parent. Warn teens that bills, insurance statements and portals can reveal visits.
  citations: ["164.502(g)(3)(i)(A)", "164.502(g)(3)(i)(B)", "164.502(g)(3)(ii)"]

- id: parent-agrees-to-confidential-visit
  question: What happens when a parent agrees that a teen's visit will be confidential?
  alsoAsked:
    - Mom agreed to step out and now wants to know what was said.
    - What is an agreement of confidentiality between a provider and a minor?
    - I let my son talk privately with his therapist. Can I still get the notes?
    - Does a parent's assent to privacy have to be written?
    - Can we offer adolescents one-on-one time that stays private?
    - Does agreeing to confidentiality give up access to the whole chart?
    - Can the doctor break a promise of secrecy to my teen if she is in danger?
    - How should we document a private adolescent interview?
    - Mom agreed her son could talk privately with the doctor, and now wants to know what he said.
    - Dad okayed a confidential visit. Can he read the note?
  askedInSpanish:
    - La mamá aceptó que la consulta fuera confidencial y ahora quiere saber qué se habló.
    - ¿Qué pasa si el padre acepta que su hijo adolescente hable a solas con el médico?
    - Dejé que mi hija hablara en privado con la terapeuta, ¿puedo ver las notas?
  followUps:
    - What if the mother agreed to keep it confidential?
  keywords: [confidentiality agreement, parent assents, time alone, private teen visit, step out of the room, adolescent interview]
  answer: >-
    If a parent agrees to a confidential relationship between you and their minor child, the parent
    is not the personal representative for that service, and the minor controls the related
    information. The rest of the record is unaffected. State law that requires, allows or forbids
    parental access still governs. Where it is silent, a licensed health care professional decides
    whether to give the parent access. HIPAA does not require the agreement to be written, but
    record what was agreed, since merely leaving the room may not show assent. Explain the limits in
    advance, including abuse reporting and warnings about serious and imminent danger.
  citations: ["164.502(g)(3)(i)(C)", "164.502(g)(3)(ii)", "164.512(j)(1)(i)"]

- id: divorced-parents
  question: Which parent may get a child's records after a divorce?
  alsoAsked:
    - Does a noncustodial parent have access under HIPAA?
    - Mom says not to give Dad any information. Must we obey?
    - My ex is blocking me from our daughter's medical file.
    - Do we need to see the custody order?
    - Do both separated parents have to sign a release?
    - Can a father who does not carry the insurance see the chart?
    - What if one parent's rights were terminated?
    - With joint custody, who is the personal representative?
    - The parents are separated, and the mother says not to give the father anything. Is that up to her?
    - Mom has primary custody and told us not to tell Dad anything about the braces. Do we listen?
    - A father who only has weekends wants his son's chart. Can he have it?
    - The parents are in an ugly custody fight and both want the girl's records. Who gets them?
    - Her ex pays no child support, so she says he can't see the kids' files. True?
    - Does the noncustodial dad get records?
    - Can one parent block the other?
    - Should we ask for the custody papers?
    - Split parents, who sees the kid's chart?
    - "Fifty-fifty custody: both get copies?"
  askedInSpanish:
    - ¿Cuál de los padres divorciados puede pedir el expediente del niño?
    - La mamá dice que no le demos información al papá, ¿tenemos que hacerle caso?
    - ¿El padre sin custodia tiene derecho al récord de su hija?
  followUps:
    - What if the parents are divorced?
    - What if he doesn't have custody?
    - What if there is a custody order?
    - What if the parents split up?
    - Even without custody?
  keywords: [divorce, custody order, noncustodial parent, joint custody, separated parents, ex-spouse, parental rights, legal custody]
  answer: >-
    After a divorce, both parents may usually get the child's records, because each parent with
    legal authority over the child's health care is a personal representative. Divorce alone does
    not end that authority, and it does not depend on who has the child most nights or pays the
    bill. One parent cannot cut off the other just by asking. Many states also give a noncustodial
    parent access unless a court orders otherwise. If there is a dispute, ask for the current
    custody order and follow it. The usual exceptions for care a minor consented to and for abuse or
    endangerment apply. Get advice before releasing anything that reveals a protected address.
  citations: ["164.502(g)(3)(i)", "164.502(g)(5)", "164.514(h)(1)"]

- id: stepparents-grandparents-foster-parents
  question: What may we share with a stepparent, grandparent or foster parent?
  alsoAsked:
    - Grandma brought the child to the appointment. Can we tell her the findings?
    - Does a stepmother have rights to a child's chart?
    - Can foster parents get medical records?
    - What does in loco parentis mean for HIPAA?
    - May we give aftercare instructions to the babysitter?
    - I am raising my nephew. Can I see his file?
    - Who is the representative for a child in state custody?
    - Can Mom's boyfriend ask about the child's treatment?
    - A stepparent is asking for a copy of the child's chart. Can he have it?
    - The child came in with a grandparent or an aunt. What can we share?
    - Grandma brought a five-year-old in for fillings. Can we tell her how it went?
    - Dad's new wife called for a copy of her stepson's chart. Can she have it?
    - The nanny is here with the twins and needs the antibiotic instructions. Okay to explain?
    - A foster mom wants the child's full file. What papers should we see?
    - Does a stepdad count as a parent?
    - Can the babysitter hear the aftercare?
    - Grandpa wants the kid's records.
    - What can Mom's boyfriend be told when he brings the child?
    - Uncle brought him in. What can we say?
  askedInSpanish:
    - La abuela trajo al niño a la cita, ¿qué le podemos decir?
    - ¿El padrastro tiene derecho al expediente del menor?
    - ¿Los padres de crianza pueden pedir el récord médico?
  followUps:
    - What about a stepmother?
    - And the grandparents?
    - What if it's a foster child?
    - What if it's Grandma?
    - And a stepmom?
  keywords: [stepparent, grandparent, foster parent, in loco parentis, babysitter, nanny, kinship caregiver, state custody]
  answer: >-
    You may tell a stepparent, grandparent or foster parent what they need to care for the child,
    such as aftercare instructions, if the parent has not objected, but they have no automatic right
    to the records. An adult other than a parent is a child's personal representative only if the
    law gives them authority over the child's health care, as a guardian or someone legally standing
    in a parent's place. For a foster child, state law and the placement papers show whether the
    agency, the foster parent or a birth parent holds the authority. The same limited sharing is
    allowed with a babysitter or other adult who brings the child. For copies of records, get proof
    of authority or the parent's authorization.
  citations: ["164.502(g)(3)(i)", "164.510(b)(1)(i)", "164.510(b)(3)"]

- id: child-turns-eighteen
  question: Can parents still get information once a child turns 18 or is emancipated?
  alsoAsked:
    - My son is in college and on my insurance. Can I see his records?
    - Does a parent remain the personal representative after the age of majority?
    - A mother keeps calling about her 19-year-old.
    - Can parents still get the childhood records after the patient becomes an adult?
    - Can parents keep their portal access after the eighteenth birthday?
    - Do the parents of an emancipated minor still sign her forms?
    - Can I get my adult daughter's chart without her signature?
    - I am 20. Can my parents see my chart because they pay?
    - A mother keeps calling about her son, who is away at college. Can we talk to her?
    - A patient had his 18th birthday last week and Mom still calls for his results. Can we tell her?
    - She's 19 and on her parents' plan, and Dad wants her chart. Does he get it?
    - We've seen this boy since kindergarten and now he's in college. Do his parents keep portal access?
    - A mother insists she can see her 21-year-old's file because he lives at home. Can she?
    - He's 18 now. Is Mom cut off?
    - "Eighteen but still in high school: parents get records?"
    - College kid's dad wants results.
    - What changes when a kid becomes a legal adult?
    - Can parents get childhood records of their 20-year-old?
  askedInSpanish:
    - ¿Los padres pueden seguir viendo el expediente cuando el hijo cumple 18?
    - Mi hija tiene 20 años y está en mi seguro, ¿puedo ver su récord?
    - La mamá de un paciente mayor de edad pide sus resultados, ¿se los damos?
  followUps:
    - And after her 18th birthday?
    - What if he is 19 and still on their insurance?
    - What if the child is an adult now?
    - What about a son who is 21?
    - Does that change at 18?
    - What happens when the child turns 18?
    - What about once he's 18?
    - Even on Mom's insurance?
  keywords: [turns 18, adult child, age of majority, college student, emancipated minor, on parents' insurance, young adult]
  answer: >-
    No, parents have no automatic right to information once a child is an adult, which is 18 in most
    states, or is legally emancipated, even if they provide the insurance or pay the bills. The
    patient then controls the record, including the part created in childhood. You may still discuss
    relevant information with a parent involved in care or payment when the patient does not object,
    or in the patient's best interests during incapacity or an emergency. Fuller access takes the
    patient's authorization, a health care power of attorney in effect, or a guardianship. Review
    parental portal access at that birthday and ask the patient whom you may talk to.
  citations: ["164.502(g)(2)", "164.502(g)(3)(i)", "164.510(b)(1)(i)"]

- id: refusing-an-abusive-representative
  question: May we refuse a parent or guardian who may be harming the patient?
  alsoAsked:
    - May we keep records from a personal representative we suspect of abuse?
    - The man holding power of attorney seems to be neglecting our patient.
    - Can we withhold a child's chart from a violent father?
    - What is the endangerment exception for representatives?
    - Releasing this to the guardian could put the patient at risk. What can we do?
    - My abuser is my health care agent. Can the clinic keep him out?
    - Can we deny a dangerous parent without proof?
    - When may a covered entity elect not to recognize a representative?
    - We think a father is hurting his child. Must we still release the child's chart to him?
    - We think the son with POA is mistreating his mother. Must we still give him her records?
    - Can we shut out an abusive parent?
  askedInSpanish:
    - ¿Podemos negarle el expediente a un padre que creemos que maltrata al niño?
    - Sospechamos que el tutor abusa de la paciente, ¿podemos no darle información?
    - ¿Se le puede negar el récord a un apoderado peligroso?
  followUps:
    - What if we suspect the parent of abuse?
  keywords: [abusive parent, endangerment, unsafe guardian, decline representative, neglect, withhold from parent, best interest]
  answer: >-
    Yes, you may refuse to treat a parent, guardian or agent who may be harming the patient as their
    personal representative, when two conditions are met. First, you reasonably believe that the
    person has subjected or may subject the patient to domestic violence, abuse or neglect, or that
    recognizing them could endanger the patient. Second, you decide in your professional judgment
    that recognizing them is not in the patient's best interest. This applies to children and
    adults, even where state law would otherwise give the person authority. You need a reasonable
    belief, not proof. Record the facts and who decided, block any portal access, and consider
    whether you must report the suspected abuse.
  citations: ["164.502(g)(5)", "164.524(a)(3)(iii)"]

- id: deceased-patients-fifty-years
  question: Does HIPAA still protect a patient's information after death?
  alsoAsked:
    - How long are a decedent's records protected?
    - Do privacy rights end when someone dies?
    - What is the 50-year rule?
    - Can a historian or genealogist see very old patient files?
    - Does the 50-year period mean we must keep charts that long?
    - The death was in the newspaper. Can we talk about the patient now?
    - Are my late grandmother's records from the 1950s still confidential?
    - Can we post a tribute to a patient who passed away?
    - A beloved patient passed away and we'd like to honor him on Facebook. Does HIPAA still apply?
    - Does privacy end when they die?
  askedInSpanish:
    - ¿HIPAA protege la información de un paciente fallecido?
    - ¿Por cuántos años es confidencial el expediente después de la muerte?
    - ¿Se acaba la privacidad cuando la persona muere?
  followUps:
    - Does that still apply after they die?
    - For how many years after death?
    - How long does that last?
  keywords: [deceased patient, "50 years", after death, decedent, genealogy, historical records, passed away]
  answer: >-
    HIPAA protects a patient's information for 50 years after death. During that time the usual
    rules apply, even if the death is public knowledge. There are added permissions for coroners,
    funeral directors, organ donation, research on people who have died, suspicious deaths, and
    relatives or friends who were involved in care. Where an authorization is needed, as for a
    public tribute that identifies someone as your patient, the person with authority for the
    deceased or the estate signs it. After 50 years the information is no longer protected by HIPAA.
    This is not a retention period, and state law decides how long you keep charts.
  citations: ["164.502(f)", "160.103", "164.502(g)(4)"]

- id: records-of-deceased-executor
  question: Who can get a copy of a deceased patient's records?
  alsoAsked:
    - How do I obtain my late father's medical file?
    - Is the executor the personal representative of a decedent?
    - A widow wants her husband's whole chart. What paperwork do we need?
    - Who signs a release for someone who has died?
    - There is no will or probate. Can next of kin get the records?
    - Is a death certificate enough to release a file?
    - The life insurer needs records for a death claim. Who authorizes that?
    - I had power of attorney before Mom died. Can I still request her chart?
    - A patient died last month and her daughter is asking for the records. Can she have them?
    - A widow came in with the death certificate and wants her husband's chart. Is that enough?
    - Our patient passed in June and his son needs the file for a life insurance claim. What do we ask for?
    - A woman says she's settling her late brother's estate and wants his records. What proof do we need?
    - There was no will and no probate, and the kids want Mom's file. Who can have it?
    - Who gets a dead patient's chart?
    - Can the executor have the X-rays?
    - Is POA still good for records after he dies?
    - Widower wants copies of everything.
    - Who signs the release once she's passed?
  askedInSpanish:
    - ¿Quién puede pedir el expediente de un paciente que falleció?
    - La viuda quiere el récord de su esposo, ¿qué papeles necesita?
    - ¿Cómo consigo la historia clínica de mi difunto padre?
  followUps:
    - What if the patient has died?
    - Who can get them after she passes away?
    - What if he's passed away?
    - Is a death certificate enough?
  keywords: [executor, administrator, estate, letters testamentary, late parent's records, widow, probate, death certificate]
  answer: >-
    A deceased patient's records go to the executor, administrator or other person with legal
    authority to act for the patient or the estate, who is the personal representative. That person
    may get the records relevant to their role and sign authorizations, for example for a life
    insurance claim. HIPAA protects the records for 50 years after death. Verify identity and
    authority, usually through court papers. Where there is no probate, some states give next of kin
    this authority, so check yours. A death certificate alone does not show authority, and a power
    of attorney ordinarily ends at death. Relatives without authority may still be told information
    relevant to their earlier involvement in care or payment, unless you know the patient did not
    want that.
  citations: ["164.502(g)(4)", "164.514(h)(1)", "164.508(c)(1)(vi)"]

- id: talking-to-family-after-a-death
  question: May we talk with the family of a patient who has died?
  alsoAsked:
    - Can the doctor explain to me how my sister died?
    - May a covered entity disclose a decedent's PHI to relatives who are not the executor?
    - A son is settling his late mother's bill and has questions.
    - The patient has died and never objected. Can we talk to her brother?
    - Can we discuss the final illness with a longtime partner?
    - Can my late father's information go to my own doctor for my care?
    - What may we say to grieving relatives?
    - Can survivors ask questions without court papers?
    - A widow who cared for him called to ask what happened at the end. Can the doctor talk to her?
    - Can we explain a late patient's balance to his son?
  askedInSpanish:
    - ¿Podemos hablar con la familia de un paciente que murió?
    - ¿El doctor me puede explicar de qué falleció mi hermana?
    - El hijo pregunta por la cuenta de su mamá fallecida, ¿le podemos contestar?
  followUps:
    - Can we still talk to the family after he dies?
  keywords: [bereaved family, surviving relatives, cause of death, final illness, prior expressed preference, final bill, grieving]
  answer: >-
    Yes, after a patient dies you may talk with relatives, close friends and others who were
    involved in the care or payment, even if they do not represent the estate. Share only what is
    relevant to their involvement. You might explain the final illness to a daughter who helped with
    care, or the balance to a son who handled bills. Do not share if it conflicts with a preference
    you know the patient expressed. This permission is optional and does not open the whole chart.
    HHS guidance also says you may send a deceased patient's information to a surviving relative's
    own provider for that relative's treatment.
  citations: ["164.510(b)(5)", "164.510(b)(1)(ii)", "164.506(c)(2)"]

- id: coroners-and-medical-examiners
  question: May we release records to a coroner or medical examiner?
  alsoAsked:
    - The medical examiner wants dental X-rays to identify a body.
    - Can a coroner have records without a subpoena or the family's consent?
    - Can PHI be disclosed to determine a cause of death?
    - A death investigator asked for our patient's medication history.
    - May psychotherapy notes go to the coroner?
    - Why did the doctor send my husband's chart for the autopsy without asking me?
    - Can we provide charts to help identify human remains?
    - What do we send the ME's office?
    - The morgue needs dental X-rays to identify a body. Can we send them?
    - Coroner's on the phone wanting the chart.
  askedInSpanish:
    - ¿Podemos entregar el expediente al médico forense?
    - El forense pide las radiografías dentales para identificar un cuerpo.
    - ¿Se le puede mandar el récord al medical examiner sin permiso de la familia?
  followUps:
    - What about the medical examiner?
  keywords: [coroner, medical examiner, autopsy, cause of death, identify remains, dental identification, death investigator]
  answer: >-
    Yes, you may give a coroner or medical examiner patient information to identify a deceased
    person, determine the cause of death or carry out other duties the law assigns them. HIPAA
    requires no subpoena and no authorization from the family. Dental charts and X-rays may be
    released for identification, and even psychotherapy notes may be disclosed for these purposes.
    Verify that the request comes from that office, and send what it needs. You may reasonably rely
    on the official's statement that the request is the minimum necessary. State law may make
    cooperation mandatory. Record the release for the accounting of disclosures.
  citations: ["164.512(g)(1)", "164.514(h)(1)", "164.508(a)(2)(ii)"]

- id: funeral-directors
  question: What may we tell a funeral home?
  alsoAsked:
    - Can PHI be disclosed to a funeral director?
    - The mortuary is asking for information to complete the death certificate.
    - May we warn the embalmer about an infectious disease?
    - Can hospice contact the funeral home before the patient dies?
    - The crematory wants to know if there is a pacemaker.
    - Does the family need to sign before we speak to the undertaker?
    - Can a mortician get the whole chart?
    - What information goes with the body?
    - The crematory asked whether he had a pacemaker. Can we say?
    - Undertaker needs death certificate details.
  askedInSpanish:
    - ¿Qué le podemos decir a la funeraria?
    - La funeraria pide datos para el certificado de defunción.
    - ¿Se le puede avisar al crematorio que el difunto tenía marcapasos?
  followUps:
    - And the funeral home?
  keywords: [funeral director, funeral home, mortuary, cremation, embalmer, death certificate, undertaker]
  answer: >-
    You may give a funeral director the information needed to carry out their duties for the person
    who died, consistent with other applicable law. No authorization from the family is required.
    Examples include details for the death certificate, an infection risk to those handling the
    body, or an implanted device that matters for cremation. If their duties require it, you may
    share the information before death when death is reasonably expected. Limit it to the minimum
    necessary, which will rarely be the whole chart. Check any state rules on sensitive diagnoses,
    and record the release for the accounting of disclosures.
  citations: ["164.512(g)(2)", "164.502(b)"]

- id: organ-and-tissue-donation
  question: May we share information with an organ procurement organization?
  alsoAsked:
    - Does a tissue bank need authorization to review a donor's history?
    - Can PHI be disclosed for cadaveric donation?
    - The eye bank called about a patient who just died.
    - May a hospital notify the donor network before asking the family?
    - How did the transplant organization get my relative's medical details?
    - Do we need a business associate agreement with an OPO?
    - Does the donation exception cover living kidney donors?
    - Can we answer donor screening questions?
  askedInSpanish:
    - ¿Podemos dar información a una organización de donación de órganos?
    - El banco de ojos llamó por un paciente que acaba de morir.
    - ¿El banco de tejidos necesita autorización para ver el historial del donante?
  keywords: [organ donation, organ procurement organization, OPO, tissue bank, eye bank, transplant, donor screening]
  answer: >-
    You may share patient information, without an authorization, with organ procurement
    organizations and others that obtain, bank or transplant organs, eyes or tissue from deceased
    donors. The purpose must be to help donation and transplantation, such as judging whether a
    potential donor is suitable. The organization is not acting as your business associate when it
    does this. Verify the requester, share what the purpose needs and log the disclosure. This
    permission covers information only, and consent to the donation itself is governed by other law.
    It does not cover living donors, whose information is shared under the ordinary treatment and
    authorization rules.
  citations: ["164.512(h)", "164.502(b)"]
