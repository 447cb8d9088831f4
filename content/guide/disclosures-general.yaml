- id: disclosure-general-rule
  question: When may we use or share patient information without written permission?
  alsoAsked:
    - What uses and disclosures does the Privacy Rule permit?
    - Who can see my medical records without my consent?
    - What are the exceptions to patient confidentiality under HIPAA?
    - Give me the basic rule on releasing PHI.
    - In which situations is no signed release needed?
    - Can my doctor give out my information without asking me?
    - Who are we allowed to give patient information to?
    - When may a covered entity disclose protected health information without authorization?
    - Do we need the patient's consent to share records?
    - I'm new at the desk. What's the basic rule on what can go out without a signature?
    - When can we share without asking?
  askedInSpanish:
    - ¿Cuándo podemos compartir información del paciente sin permiso escrito?
    - ¿Quién puede ver mi expediente sin mi consentimiento?
    - ¿Cuáles son las excepciones a la confidencialidad médica?
  keywords: [permitted uses and disclosures, general rule, without authorization, without consent, exceptions, confidentiality, release of information, Privacy Rule basics]
  answer: >-
    You may use or share patient information without written permission with the patient, and for
    treatment, payment and running your practice. You may also share relevant details with family
    and friends involved in care if the patient does not object. A further list of public-interest
    purposes, each with its own conditions, includes legally required reports, public health, abuse
    reports, oversight, court cases, law enforcement, approved research, serious threats and
    workers' compensation. Limited data sets and fundraising have their own rules. Anything else
    needs the patient's signed authorization. Before releasing, identify which permission applies,
    share only what it covers, and check for stricter state law.
  citations: ["164.502(a)", "164.502(a)(1)", "164.508(a)(1)"]

- id: required-versus-permitted-disclosures
  question: When does HIPAA force us to disclose information, and when may we say no?
  alsoAsked:
    - What are the two mandatory disclosures under the Privacy Rule?
    - Does permitted mean we have to release it?
    - Can we refuse a third party's request for records even though HIPAA allows it?
    - Is a covered entity ever obligated to disclose PHI?
    - A requester says HIPAA requires us to hand over the chart. Is that true?
    - What is the difference between may disclose and must disclose?
    - Are we bound to honor every records request we receive?
    - Which releases are compulsory and which are optional?
    - A requester says HIPAA obligates us to send him records. When are we truly forced to?
    - Allowed to share means have to share?
  askedInSpanish:
    - ¿Cuándo nos obliga HIPAA a entregar información?
    - ¿Podemos negarnos a darle récords a un tercero aunque esté permitido?
    - ¿Qué divulgaciones son obligatorias y cuáles opcionales?
  followUps:
    - Does HIPAA force us to hand it over?
  keywords: [required disclosures, mandatory, permitted, optional, may versus must, refuse a request, Secretary of HHS, discretion]
  answer: >-
    The Privacy Rule compels a practice to disclose in only two situations. One is when a patient,
    or a personal representative, exercises the right to get records or an accounting of
    disclosures. The other is when HHS needs information to investigate or check your HIPAA
    compliance. Every other disclosure the rule describes is allowed but not demanded by HIPAA
    itself. That does not always leave you free to refuse. A court order, a state reporting law, a
    payer contract or the federal information blocking rules may require the release. Ask the
    requester what authority applies, and get legal advice before you turn down a legal demand.
  citations: ["164.502(a)(2)", "164.502(a)(1)", "164.512(a)(1)"]

- id: privacy-rule-reach-clearinghouses
  question: Does the whole Privacy Rule apply to clearinghouses and every other regulated organization?
  alsoAsked:
    - What does section 164.500 say about applicability?
    - Which parts of the Privacy Rule must a clearinghouse follow?
    - Does a claims clearinghouse acting as a business associate need its own privacy notice?
    - Can our clearinghouse use claims data for its own purposes?
    - Is a clearinghouse bound by its contract with the provider?
    - Does the Privacy Rule apply to federal care for foreign nationals overseas?
    - Are any covered entities excused from parts of Subpart E?
    - We route claims for providers. Which privacy standards reach us?
  askedInSpanish:
    - ¿La Regla de Privacidad aplica completa a una cámara de compensación?
    - ¿Qué partes de HIPAA debe cumplir un clearinghouse?
    - ¿El intermediario de reclamaciones puede usar los datos para sus propios fines?
  keywords: [applicability, clearinghouse, Subpart E, scope, claims processor, overseas foreign nationals, partial application]
  answer: >-
    The Privacy Rule applies in full to most covered entities, with a few adjustments. A
    clearinghouse that handles information as another covered entity's business associate follows a
    shorter list of sections, mainly the general limits on use and disclosure, and may do only what
    its business associate contract allows. In that role it does not issue a privacy notice. A
    clearinghouse handling information in any other role must follow the entire rule. Other business
    associates are directly bound where the rule says so. The rule does not reach the Defense
    Department, other federal agencies or organizations acting for them when they treat foreign
    national beneficiaries overseas.
  citations: ["164.500(b)", "164.500(a)", "164.500(c)", "164.500(d)"]

- id: sharing-information-with-the-patient
  question: May we give patients their own test results over the phone?
  alsoAsked:
    - Can a patient hear their own information without signing a release?
    - Can the office tell me my results by telephone?
    - Can patients get lab results without coming in?
    - May a provider disclose PHI to the individual without an authorization?
    - Can the nurse read my biopsy report to me when I call?
    - Can we tell a caller her own balance and appointment time?
    - Is it legal to discuss a diagnosis with the patient by phone?
    - A patient is on the line asking if her labs are back. Can I read them to her?
    - A man called wanting to know what he owes and when he's due in. Can I tell him?
    - My coworker tells people HIPAA won't let us give their own results by phone. Is that true?
    - She can't come in and wants the nurse to explain her X-ray over the phone. Allowed?
    - Can I tell him his own results?
    - Must she come in to hear her bloodwork?
    - Okay to read a patient his own med list?
    - Release needed to tell her her own diagnosis?
    - Patient's calling for her own culture result.
  askedInSpanish:
    - ¿Podemos darle los resultados al paciente por teléfono?
    - ¿La enfermera me puede leer mis análisis cuando llamo?
    - ¿Se le puede decir su diagnóstico a la paciente sin que venga a la oficina?
  followUps:
    - What if it's the patient herself calling?
    - Can I just tell him over the phone?
  keywords: [test results, lab results, by phone, to the individual, own information, telephone, no release needed]
  answer: >-
    Yes, you may tell patients their own test results and other health information by phone, in
    person or in writing, with no authorization. The minimum necessary limit does not apply to what
    you tell a patient about themselves. If you do not already know who is calling, take reasonable
    steps to confirm identity first, such as checking several details on file or calling back the
    number in the chart. Honor any request to be contacted in a particular way. A clinician may
    prefer to explain serious results face to face, but that is a clinical choice or a matter of
    state law, and staff should not blame it on HIPAA.
  citations: ["164.502(a)(1)(i)", "164.502(b)(2)(ii)", "164.514(h)(1)"]

- id: promises-that-limit-disclosure
  question: Can we make a disclosure HIPAA allows if we promised the patient we would not?
  alsoAsked:
    - Is a covered entity bound by a restriction it agreed to?
    - Our privacy notice is stricter than the law. Which one do we follow?
    - May we use information in a way our notice does not describe?
    - My doctor agreed not to share something and then shared it anyway. Is that allowed?
    - Must disclosures be consistent with the notice of privacy practices?
    - Is breaking our own confidentiality promise a HIPAA violation?
    - Can an agreed limit be overridden in an emergency?
    - We told a patient we would keep a diagnosis from her other doctor. Are we stuck with that?
  askedInSpanish:
    - Le prometimos al paciente no compartir algo, ¿podemos hacerlo de todos modos?
    - Nuestro aviso de privacidad es más estricto que la ley, ¿cuál seguimos?
    - Mi doctor aceptó no divulgar un dato y lo divulgó, ¿eso se permite?
  followUps:
    - What if we promised not to?
  keywords: [agreed restriction, promise, consistent with notice, stricter policy, bound by notice, override, broken promise]
  answer: >-
    If you agreed to a patient's requested restriction, you must keep that promise, even where HIPAA
    would otherwise allow sharing. Disclosing against it violates the Privacy Rule. You may still
    use the information, or give it to another provider, when it is needed for the patient's
    emergency treatment, and you must ask that provider not to use or share it further. An agreed
    restriction also does not block HHS compliance reviews, facility directory listings or
    public-interest disclosures such as legally required reports. Separately, you may not act
    inconsistently with your notice of privacy practices. Flag restrictions in the chart, and make
    only promises your staff can keep.
  citations: ["164.502(c)", "164.502(i)", "164.522(a)(1)(iii)"]

- id: confirming-someone-is-a-patient
  question: Can we tell a caller whether someone is our patient?
  alsoAsked:
    - Is the fact that a person has an appointment confidential?
    - A man phoned to ask if his wife showed up today. What do we say?
    - Can the receptionist confirm or deny that I go there?
    - Is acknowledging a treatment relationship a disclosure of PHI?
    - Someone walked in asking whether a friend is in the back. Can we answer?
    - Is it a violation to reveal only that a person was seen here?
    - What should the front desk say when a stranger asks about a patient by name?
    - My ex called the clinic and they told him I was there.
    - A man called asking whether his coworker is here right now. What do I say?
    - A florist showed up with a delivery and asked if a certain woman comes to this office. Can I answer?
    - Somebody walked in and said, "Is my buddy back there?" How should I handle that?
    - A caller won't say who she is but wants to know if we see her neighbor. Can I say yes?
    - Can I say she goes here?
    - Is just saying "he's our patient" a violation?
    - Stranger asks if she's been in today.
    - What's the script for "is so-and-so there?"
    - Can I tell a random caller he already left?
  askedInSpanish:
    - ¿Podemos decirle a quien llama si alguien es paciente nuestro?
    - Un señor pregunta si su esposa vino hoy a la cita, ¿qué le digo?
    - ¿La recepcionista puede confirmar que yo me atiendo ahí?
  followUps:
    - Can we at least confirm she is a patient?
    - Can we say whether he was here?
    - Not even a yes or no?
    - So what do I tell the caller?
  keywords: [confirm or deny, patient status, caller, appointment attendance, front desk script, is she there, acknowledge]
  answer: >-
    Do not tell a caller or visitor whether someone is your patient, or has an appointment, unless a
    Privacy Rule permission applies. That fact alone is protected health information. You may
    confirm it to another treating provider, the patient's health plan, a personal representative,
    or a relative or friend involved in care when the patient does not object, such as the driver
    waiting to take them home. A facility that keeps a directory may also confirm a listed patient
    to someone who asks by name. For anyone else, use one neutral response for patients and
    non-patients alike, such as "We cannot say who is or is not seen here."
  citations: ["164.502(a)", "160.103", "164.510(b)(1)"]

- id: giving-out-a-patients-contact-details
  question: May we give a patient's phone number or address to someone who asks?
  alsoAsked:
    - One patient wants another patient's number. Can we give it out?
    - A process server is asking for our patient's home address.
    - An old friend is trying to reach a patient. Can we share her email?
    - Can we give a landlord or repo company a patient's new address?
    - A patient hit it off with someone in our waiting room and wants her number. Can I give it?
    - A process server is at the desk asking where one of our patients lives. Do I tell him?
    - Someone dented a car in our lot, and the owner wants the other patient's phone number. Okay?
    - A classmate planning a reunion asked us for a patient's email. Can we pass it along?
    - Can I give out her cell?
    - Bail bondsman wants his address. Share it?
    - A car lender is hunting for a patient's new number.
    - Is it okay to share only a home address with a neighbor?
    - Can one patient have another's digits?
  askedInSpanish:
    - ¿Podemos darle el teléfono de un paciente a otro paciente?
    - Un conocido pide la dirección de una paciente, ¿se la doy?
    - ¿Se le puede pasar el correo de un paciente a un amigo que lo busca?
  followUps:
    - Can we just give them her phone number?
    - Not even the phone number?
    - What if it's only an address?
  keywords: [phone number, home address, contact details, another patient, process server, landlord]
  answer: >-
    No, you may not give a patient's phone number, address or email to another patient, an
    acquaintance, a landlord, a process server or someone else's creditor without the patient's
    signed authorization. Contact details held in your records are protected health information,
    even with no medical facts attached. Do not confirm that the person is a patient. You may share
    contact details when a Privacy Rule permission applies, such as with a treating provider, the
    patient's health plan, your own collection agency under a business associate agreement, or
    police who ask for an address to find a suspect, witness or missing person.
  citations: ["164.502(a)", "160.103", "164.508(a)(1)"]

- id: staff-snooping-in-charts
  question: May staff look up the chart of a friend, relative, coworker or celebrity?
  alsoAsked:
    - Is it okay to view a record out of curiosity if you tell nobody?
    - An employee peeked at her ex-boyfriend's file. What now?
    - Can I check my mother's results since I work at the clinic?
    - Is accessing PHI without a job-related reason permitted?
    - My neighbor works at my doctor's office and read my records.
    - Can a nurse follow up on a patient who is no longer hers just to see how it turned out?
    - What does HIPAA say about snooping?
    - A famous person came in and several employees opened the chart.
    - May I pull up my brother's or my mother's lab results at work as a favor?
    - Our hygienist wants to peek at her ex's new girlfriend's chart. Is that ever okay?
    - My neighbor was in yesterday and I'm curious why. Can I look if I tell nobody?
    - A local football player is a patient, and everyone wants to read his file. Can they?
    - My sister asked me to check her results while I'm at work. Can I pull them up?
    - Can I peek at a coworker's chart?
    - Okay to look up a birthday in Dentrix for a party?
    - Is being nosy in the EHR a violation?
    - Can I check my boyfriend's chart?
    - "Just looking, not sharing: allowed?"
  askedInSpanish:
    - ¿Un empleado puede mirar el expediente de un familiar o un amigo?
    - Trabajo en la clínica, ¿puedo ver los resultados de mi mamá?
    - ¿Se puede abrir el récord de un famoso por curiosidad?
  followUps:
    - What if it's her own relative's chart?
    - Even if I don't tell anyone?
    - What if it's my own family?
  keywords: [snooping, curiosity, peeking, celebrity, coworker's chart, ex-spouse, unauthorized access, no job reason]
  answer: >-
    No, staff may not look up the chart of a friend, relative, coworker or celebrity unless their
    job requires it. Looking out of curiosity or personal concern is an impermissible use, even if
    the patient is a relative and nothing is repeated. An employee who is the patient's personal
    representative should request records through your normal process. If snooping happens, preserve
    the access logs, find out what was seen and shared, and apply and document sanctions under your
    policy. Treat it as a presumed breach unless your four-factor risk assessment shows a low
    probability that the information was compromised. The breach exception for unintentional,
    good-faith access does not cover deliberate looking.
  citations: ["164.502(a)", "164.514(d)(2)", "164.530(e)(1)", "164.402"]

- id: staff-viewing-own-record
  question: May employees open their own medical record with their work login?
  alsoAsked:
    - I work at the practice where I am a patient. Can I look at my own chart?
    - Is self-access to the EHR a HIPAA violation?
    - Can I be disciplined for checking my own lab results at work?
    - Should our policy ban staff from viewing their own files?
    - May a workforce member access their own PHI directly?
    - Our receptionist edited her own account. Is that allowed?
    - Do employees have to use the portal like other patients?
    - Can a medical assistant print her own records?
    - I work here and I'm also a patient. Can I pull up my own X-rays?
    - Our nurse checked her own lab results from her workstation. Is that a violation?
    - A receptionist adjusted the balance on her own account. Should we have a rule about that?
    - The hygienist wants to print her own chart on her break. Can she?
    - Can I look myself up?
    - Okay to open my own chart at work?
    - Is it snooping if it's my record?
    - Can staff edit their own notes?
    - Must I use the portal for my own file if I work here?
  askedInSpanish:
    - ¿Un empleado puede abrir su propio expediente con su usuario del trabajo?
    - Soy paciente donde trabajo, ¿puedo mirar mi récord?
    - ¿Me pueden sancionar por ver mis propios análisis en el sistema?
  followUps:
    - What about looking at their own chart?
    - What if it's my own chart?
    - Even my own labs?
  keywords: [own chart, self-access, employee as patient, work login, own results, access policy]
  answer: >-
    Your written policy usually decides whether employees may open their own charts, because HIPAA
    does not specifically address it. Employees who are patients have the same right to their
    records as anyone else, and a practice may give patients their own information. That right does
    not entitle them to use work credentials, which are issued for job duties and may reveal
    material outside the right of access or allow changes. Many practices therefore require staff to
    use the portal or the ordinary request process. Put your rule in writing, prohibit staff from
    editing their own clinical or billing entries, and enforce it consistently.
  citations: ["164.514(d)(2)", "164.502(a)(1)(i)", "164.524(a)(1)"]

- id: talking-about-patients-outside-work
  question: Can staff talk about patients at home or with friends if they leave out the name?
  alsoAsked:
    - Is a little gossip about a patient okay?
    - Can I tell my husband who came into the office today?
    - The hygienist told people in town about my condition.
    - May I share a funny patient story at a party?
    - Is break room chatter about someone's diagnosis allowed?
    - Can we talk freely about patients once we are off the clock?
    - Everybody already knows she is pregnant, so can I mention her visit?
    - May workforce members discuss cases socially?
    - I saw my husband's boss at the office today. Can I mention that at dinner?
    - Our assistant tells funny patient stories at happy hour but skips the names. Is that okay?
    - Someone at church asked me what's wrong with a patient we both know. What can I say?
    - We're in a tiny town and everyone already knows about his surgery. Can I chat about it?
    - Can I vent to my mom about a patient?
    - Okay to tell my roommate who came in?
    - Is dishing about patients at the salon a violation?
    - Can I tell my spouse about a wild case?
    - Gossip off the clock counts?
  askedInSpanish:
    - ¿Podemos hablar de los pacientes en la casa si no decimos el nombre?
    - ¿Le puedo contar a mi esposo quién vino hoy a la consulta?
    - La asistente anda chismeando sobre mi enfermedad, ¿eso se permite?
  followUps:
    - What if I only tell my own family?
    - Even without names?
    - Not even to my husband?
  keywords: [gossip, off duty, patient stories, small town, telling spouse, break room, no names, rumors]
  answer: >-
    No, staff may not talk about an identifiable patient at home or with friends, on or off the
    clock. Leaving out the name is not enough if the listener could work out who it is from the age,
    job, date or unusual condition, which happens easily in a small community. Even saying that a
    neighbor came in is a disclosure of protected health information. Information learned at work
    stays protected although others may already know it. Gossip among coworkers who have no work
    need is also an impermissible use. Teach staff not to tell patient stories. If it happens,
    investigate, apply sanctions and assess whether breach notification is required.
  citations: ["164.502(a)", "164.514(a)", "164.530(e)(1)"]

- id: whistleblower-disclosures
  question: May an employee disclose patient information to report wrongdoing?
  alsoAsked:
    - Does HIPAA have a whistleblower exception?
    - I think my boss is committing billing fraud. Can I show records to a lawyer?
    - Can a nurse give charts to the state board to report unsafe care?
    - Can I take evidence of misconduct to a journalist?
    - May we discipline a worker who sent patient files to a regulator?
    - Is the practice liable when staff blow the whistle using PHI?
    - Can a vendor report a client's illegal conduct with patient details?
    - Who may I safely tell about dangerous conditions at my clinic?
    - I think my boss is billing Medicaid for fake fillings. Can I show the state some charts?
    - Can I take proof of fraud to my own lawyer?
  askedInSpanish:
    - ¿Un empleado puede usar datos de pacientes para denunciar un fraude?
    - Creo que mi jefe factura de más, ¿le puedo enseñar récords a un abogado?
    - ¿HIPAA protege a quien denuncia a la clínica ante la junta estatal?
  keywords: [whistleblower, report fraud, good faith, misconduct, unsafe care, own attorney, accreditation organization, qui tam]
  answer: >-
    An employee or business associate may use patient information to report wrongdoing, but only in
    good faith and to certain recipients. The person must believe in good faith that the practice
    acted unlawfully, broke professional or clinical standards, or potentially endangers patients,
    workers or the public. The information may go to an oversight agency or public health authority
    with power over the matter, an appropriate accrediting body, or a lawyer the person has retained
    to advise on legal options. Such a disclosure is not a violation by the practice, and HIPAA's
    duty to sanction staff does not apply to it. The protection does not extend to reporters or
    social media. Get legal advice before copying records or disciplining anyone.
  citations: ["164.502(j)(1)", "164.530(e)(1)"]

- id: staff-member-victim-of-crime
  question: Can an employee who was assaulted by a patient tell the police who did it?
  alsoAsked:
    - A patient hit our nurse. May she press charges?
    - May a workforce member who is a crime victim disclose PHI?
    - A patient is stalking me outside of work. Can I give officers his name?
    - Can I report a patient who stole my purse?
    - What may our assistant put in a police report about her attacker?
    - May injured staff name the offender?
    - Can an employee give a violent patient's address to law enforcement?
    - A patient attacked our assistant at a gas station. Can she give police his name?
    - A patient is stalking me. Can I tell the cops who?
  askedInSpanish:
    - Un paciente golpeó a la enfermera, ¿ella puede denunciarlo?
    - Un paciente me está acosando, ¿le puedo dar su nombre a la policía?
    - ¿Qué puede poner una empleada agredida en el reporte policial?
  followUps:
    - What if he attacked one of our staff?
  keywords: [assaulted employee, workplace violence, staff victim, press charges, stalking, perpetrator, police report]
  answer: >-
    Yes, a workforce member who is the victim of a crime may give law enforcement limited
    information about the suspected offender, even if that person is a patient. The permitted
    details are name, address, date and place of birth, Social Security number, blood type and Rh
    factor, type of injury, date and time of treatment or death, and a physical description. This
    applies wherever the crime happened and does not put the practice in violation. It does not
    cover handing over the chart or a diagnosis. If the crime occurred on your premises, the
    practice may separately disclose information it believes in good faith is evidence of it.
  citations: ["164.502(j)(2)", "164.512(f)(2)(i)", "164.512(f)(5)"]
