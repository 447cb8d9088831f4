- id: security-rule-overview
  question: What does the HIPAA Security Rule require?
  alsoAsked:
    - Can you summarize the Security Rule in plain English?
    - What are administrative, physical and technical safeguards?
    - What must a covered entity do to protect ePHI?
    - What do confidentiality, integrity and availability mean?
    - What are the three categories of HIPAA safeguards?
    - What are HIPAA's cybersecurity requirements for a doctor's office?
    - Does my doctor have to keep my electronic records safe from hackers?
    - What is the purpose of the security standards?
    - The doctor asked what the computer side of HIPAA is all about. What do I tell him?
    - Security Rule in a nutshell?
  askedInSpanish:
    - ¿Qué exige la Regla de Seguridad de HIPAA?
    - ¿Cuáles son las salvaguardas administrativas, físicas y técnicas?
    - ¿Qué requisitos de ciberseguridad tiene un consultorio médico?
  keywords: [Security Rule, three safeguards, confidentiality, integrity, availability, CIA triad, cybersecurity, general requirements]
  answer: >-
    The Security Rule requires covered entities and business associates to keep electronic patient
    information private (confidentiality), free from unauthorized change or loss (integrity) and
    usable when needed (availability). You must guard against the threats and improper disclosures
    that you can reasonably foresee, and see that your workforce complies. The safeguards come in
    three groups. Administrative ones are how you manage security: risk analysis, training, access
    decisions and emergency planning. Physical ones protect buildings, computers and devices.
    Technical ones work inside your systems: individual logins, audit logs, encryption and the like.
    You also need business associate agreements and written policies. Begin with a risk analysis,
    because most other choices depend on it.
  citations: ["164.306(a)", "164.304", "164.306(c)"]

- id: security-rule-scope-ephi
  question: What is ePHI, and does the Security Rule cover paper records?
  alsoAsked:
    - How is the Security Rule different from the Privacy Rule?
    - Do the security standards apply to written and oral communications?
    - What counts as electronic protected health information?
    - Are scanned documents and digital x-rays ePHI?
    - Does the Security Rule reach anything outside our EHR?
    - Which information falls under the security standards?
    - What is the difference between PHI and ePHI?
    - We still use paper charts. What does the Security Rule cover in our office?
  askedInSpanish:
    - ¿La Regla de Seguridad aplica a los expedientes de papel?
    - ¿Qué diferencia hay entre la Regla de Privacidad y la de Seguridad?
    - ¿Las radiografías digitales y los documentos escaneados cuentan como ePHI?
  followUps:
    - Does it cover paper too?
  keywords: [ePHI, electronic protected health information, electronic media, paper charts, oral information, scope, Privacy Rule versus Security Rule]
  answer: >-
    The Security Rule does not cover paper records, only electronic protected health information
    (ePHI): identifiable patient information that is stored or sent electronically. That takes in
    your health record and billing systems, and also email, texts, scans, digital x-rays,
    spreadsheets, backups and anything on phones or in the cloud. Paper and spoken information fall
    outside it, as do paper faxes and ordinary phone calls when the information was not electronic
    just before it was sent. The Privacy Rule is broader. It governs who may use or share patient
    information in any form and requires reasonable safeguards for paper and conversations too. A
    practice with paper charts still follows the Security Rule for whatever it keeps or sends
    electronically, such as claims.
  citations: ["164.302", "160.103", "164.530(c)"]

- id: security-rule-small-practice-flexibility
  question: Does a small practice have to meet the same security standards as a hospital?
  alsoAsked:
    - Is there a Security Rule exemption for solo providers?
    - May a covered entity consider cost when choosing security measures?
    - We have three employees and no IT budget. What is expected of us?
    - What does reasonable and appropriate mean?
    - Is the Security Rule scalable?
    - Can we skip a safeguard because it is too expensive?
    - What is flexibility of approach?
    - Is a one-dentist office too small for all these cybersecurity rules?
    - We're three people on a shoestring. Must we buy what hospitals buy for security?
    - Can cost excuse a safeguard?
  askedInSpanish:
    - ¿Una oficina pequeña tiene que cumplir las mismas normas de seguridad que un hospital?
    - Somos tres empleados sin presupuesto para informática, ¿qué nos exigen?
    - ¿Podemos saltarnos una medida de seguridad porque es muy cara?
  followUps:
    - What if we can't afford it?
    - Even for an office our size?
  keywords: [small practice, solo provider, scalable, flexibility of approach, cost, budget, reasonable and appropriate, size]
  answer: >-
    A small practice that is covered by HIPAA must meet the same security standards as a hospital,
    but may meet them in simpler ways. There is no exemption for size. In choosing measures you must
    weigh four things: your size, complexity and capabilities; the technology you have; what the
    measures cost; and how likely and how serious the risks are. Cost therefore counts, but HHS
    guidance says it does not by itself excuse you from a standard. A two-person office might rely
    on built-in disk encryption, a cloud backup and a short set of policies where a hospital needs a
    security department. Write down why your choices fit your risks.
  citations: ["164.306(b)", "164.306(b)(2)", "164.306(c)"]

- id: security-addressable-vs-required
  question: What is the difference between required and addressable specifications?
  alsoAsked:
    - Does addressable mean optional?
    - May a covered entity decline to implement an addressable implementation specification?
    - What do the R and A on the Security Rule checklist stand for?
    - How do we document an alternative to an addressable safeguard?
    - Our IT person says we can ignore the addressable items. Is that right?
    - What is an implementation specification?
    - Are compensating controls allowed under HIPAA?
    - How many specifications are required and how many are addressable?
    - Our checklist marks some items "addressable." Can we skip those?
    - Addressable means optional, right?
  askedInSpanish:
    - ¿Qué diferencia hay entre una especificación requerida y una "addressable"?
    - ¿Addressable quiere decir opcional?
    - ¿Podemos ignorar las medidas de seguridad marcadas como abordables?
  followUps:
    - What does addressable mean?
    - So is it optional?
  keywords: [addressable, required, implementation specification, optional, equivalent alternative, compensating control, document the reason]
  answer: >-
    A Required specification must be carried out, and Addressable does not mean optional. Both are
    detailed steps under the Security Rule's standards, called implementation specifications. For an
    Addressable one, you must assess whether it is a reasonable and appropriate safeguard in your
    setting. If it is, you must carry it out. If it is not, you must write down why, and adopt an
    equivalent alternative if one is reasonable and appropriate. Either way, the standard above it
    must still be met. By our count, 19 specifications are Required and 22 are Addressable. An
    update proposed on January 6, 2025 would remove the distinction, but it was not final as of
    October 2026.
  citations: ["164.306(d)(3)", "164.306(d)(2)", "164.306(d)(1)"]

- id: security-proposed-2025-update
  question: What would the proposed 2025 Security Rule update change, and is it in effect?
  alsoAsked:
    - Are there new HIPAA cybersecurity rules?
    - Has the Security Rule NPRM been finalized?
    - A vendor says HIPAA changed in 2026 and we must upgrade now. Is that true?
    - When is the deadline for the new security requirements?
    - What is the status of the HIPAA security overhaul?
    - Do we have to restore systems within 72 hours now?
    - Is HHS getting rid of addressable specifications?
    - How should we prepare for upcoming HIPAA security changes?
    - A vendor says new HIPAA cybersecurity rules just kicked in. Did they?
    - Is the big security overhaul final?
  askedInSpanish:
    - ¿Ya entraron en vigor las nuevas reglas de ciberseguridad de HIPAA?
    - ¿Qué cambiaría la propuesta de 2025 de la Regla de Seguridad?
    - Un vendedor dice que HIPAA cambió en 2026 y hay que actualizar los sistemas, ¿es verdad?
  followUps:
    - Is that proposal in effect yet?
    - What else would it change?
  keywords: [proposed rule, NPRM, 2025 update, 2026 changes, new rule, 90 FR 898, not final, 72 hours, overhaul]
  answer: >-
    The Security Rule update that HHS proposed on January 6, 2025 (90 FR 898) is not in effect: it
    was not final as of October 2026, and a proposal binds no one. It would end the Addressable
    category and, with limited exceptions, require multi-factor authentication and encryption. Also
    proposed are an asset inventory and network map, network segmentation, restoring critical
    systems within 72 hours, a yearly compliance audit and penetration test, and vulnerability scans
    every six months. A final version could differ, and HIPAA generally allows 180 days to comply
    after a change takes effect. Until then the current rule applies. Your risk analysis may already
    call for several of these measures. Check with HHS for the latest status.
  citations: ["164.306(d)", "164.306(e)", "160.105"]

- id: security-no-official-certification
  question: Is there an official HIPAA certification for a practice or a product?
  alsoAsked:
    - Are we required to certify our compliance with the security standards?
    - How do we get HIPAA certified?
    - Does HHS approve or endorse software?
    - A vendor shows a HIPAA compliant seal. Can we trust it?
    - Does SOC 2 or HITRUST prove HIPAA compliance?
    - Will a consultant's certificate protect us in an investigation?
    - Our EHR says it is compliant. Does that make us compliant?
    - Is there a government list of approved HIPAA products?
  askedInSpanish:
    - ¿Existe algún software certificado oficialmente por HIPAA?
    - El proveedor tiene un sello de "HIPAA compliant", ¿es confiable?
    - ¿Hay que certificar la seguridad del consultorio?
  followUps:
    - Do we have to get it certified?
  keywords: [certification, certificate, seal, badge, accreditation, SOC 2, HITRUST, endorsement, approved software]
  answer: >-
    No official HIPAA certification exists for practices, vendors, people or products. The Security
    Rule requires you to evaluate your own compliance periodically, and you may hire an outside firm
    to do it. HHS guidance says it does not endorse or recognize private certificates, and that
    having one does not stop HHS from finding a violation. A seal, a SOC 2 report or a HITRUST
    assessment can be useful evidence about a vendor, but none is government approval. Nor can
    software make you compliant, since much depends on how you set it up and use it. Ask vendors for
    a business associate agreement and details of their safeguards, and keep your own risk analysis
    and records current.
  citations: ["164.308(a)(8)", "164.306(b)(1)"]

- id: security-specific-technology-or-framework
  question: Does HIPAA require particular security products or a framework such as NIST?
  alsoAsked:
    - Does the Security Rule mandate specific technologies?
    - Must a covered entity follow NIST publications?
    - What is NIST SP 800-66?
    - Do we have to use Windows, or are Macs allowed?
    - Is the Security Rule technology neutral?
    - Our IT company says HIPAA makes us buy their security package. Does it?
    - Do we need ISO 27001 or the Cybersecurity Framework?
    - Which brand of security software does the law call for?
  askedInSpanish:
    - ¿HIPAA exige algún producto o marca de seguridad en particular?
    - ¿Estamos obligados a seguir las guías del NIST?
    - El técnico dice que HIPAA nos obliga a comprar su paquete, ¿es cierto?
  followUps:
    - Does it have to be a particular brand?
  keywords: [technology neutral, NIST, SP 800-66, Cybersecurity Framework, ISO 27001, specific product, brand, Mac]
  answer: >-
    HIPAA names no product, brand, operating system or security framework that you must use. You may
    choose any measures that reasonably and appropriately meet the Security Rule's standards, given
    your size, technology, costs and risks. Publications from the National Institute of Standards
    and Technology, such as NIST SP 800-66, are helpful and widely followed, but they are voluntary
    for a private practice. One place they matter directly is breach notification, where HHS
    guidance points to NIST methods for deciding whether data was properly encrypted or destroyed.
    When a seller says HIPAA requires its product, ask which standard the product helps you meet and
    which of your risks it lowers.
  citations: ["164.306(b)(1)", "164.306(b)(2)"]

- id: security-where-to-start
  question: Where should a small practice start with Security Rule compliance?
  alsoAsked:
    - Is there a HIPAA security checklist?
    - I just became office manager and nothing is in place. What do I do first?
    - We are opening a new clinic. What security steps come before the first patient?
    - What are the basic steps to comply with the security standards?
    - What is the minimum we need for HIPAA computer security?
    - We have ignored HIPAA security for years. How do we catch up?
    - Can you give me a roadmap for protecting our electronic records?
    - I inherited this office and nothing has been done about computer security. What comes first?
    - Step one for locking down our data?
  askedInSpanish:
    - ¿Por dónde empezamos con la seguridad de HIPAA?
    - ¿Hay una lista de pasos para proteger los récords electrónicos?
    - Vamos a abrir una clínica, ¿qué seguridad informática necesitamos primero?
  followUps:
    - Where do we start?
  keywords: [getting started, checklist, first steps, roadmap, new practice, catch up, priorities]
  answer: >-
    Start by naming a security official and doing a risk analysis, since both are mandatory and the
    rest follows from them. A workable order after that is: write a plan to fix the biggest risks;
    give everyone a separate login; encrypt laptops and phones and turn on multi-factor
    authentication; set up backups and test a restore; sign business associate agreements with
    vendors that handle patient information; train the staff; and write down how you will handle
    incidents and outages. Then go through the remaining standards one at a time. Put your policies
    and decisions in writing, keep them for at least six years, and revisit them when your systems
    or your practice change.
  citations: ["164.308(a)(1)(i)", "164.308(a)(1)(ii)(A)", "164.308(a)(2)", "164.316(a)"]

- id: security-management-process
  question: What is the security management process standard?
  alsoAsked:
    - What is the first administrative safeguard?
    - What does 164.308(a)(1) require?
    - What are the core parts of a HIPAA security program?
    - Must a covered entity have procedures to prevent and detect security violations?
    - An auditor asked about our security management process. What do they mean?
    - Which four specifications fall under security management?
    - Do we need a formal information security program?
    - Which administrative safeguards does the Security Rule list?
  askedInSpanish:
    - ¿Qué es el proceso de gestión de la seguridad?
    - ¿Qué partes debe tener un programa de seguridad de HIPAA?
    - Un auditor preguntó por nuestro proceso de manejo de seguridad, ¿a qué se refiere?
  keywords: [security management process, security program, administrative safeguards, prevent and detect, four specifications, security violations]
  answer: >-
    The security management process is the mandatory standard at the base of your security program.
    It calls for working policies and procedures that stop security violations, spot the ones that
    occur, limit the damage and fix the cause. It has four parts, all Required. Risk analysis finds
    out what could go wrong with your electronic patient information. Risk management brings those
    risks down. A sanction policy sets consequences for staff who break the rules. Information
    system activity review means regularly looking at logs and reports. To show that you meet the
    standard, keep a current risk analysis, an action plan, a discipline policy and notes of your
    log reviews.
  citations: ["164.308(a)(1)(i)", "164.308(a)(1)(ii)"]

- id: security-risk-analysis-required
  question: Do we have to do a security risk analysis?
  alsoAsked:
    - Is a HIPAA risk assessment mandatory for a small office?
    - What is an SRA?
    - Must a business associate conduct a risk analysis?
    - Our EHR is in the cloud. Do we still need our own risk assessment?
    - We have never done a security risk assessment. Is that a violation?
    - Does a solo therapist or dentist need an SRA?
    - Doesn't our software vendor take care of the risk analysis?
    - Why do we need to assess our security risks?
    - It's just the doctor and me. Do we still have to do the risk assessment?
    - Is a risk analysis mandatory for a tiny office?
    - Is doing a risk analysis obligatory?
    - A company cold-called saying we'll be fined without a security risk assessment. Do we really need one?
    - We've been open nine years and have never done an SRA. Is that bad?
    - Our charts are all in the cloud, so the doctor says the vendor's risk analysis covers us. Does it?
    - It's one dentist and three computers. Can we skip the risk assessment?
    - Is the SRA optional?
    - Never did a risk assessment. Trouble?
    - Does a solo doc need an SRA?
    - Is the risk analysis thing real?
    - Must every office do a security assessment?
  askedInSpanish:
    - ¿Tenemos que hacer un análisis de riesgos de seguridad?
    - Somos una oficina pequeña, ¿es obligatoria la evaluación de riesgos?
    - Nunca hemos hecho el SRA, ¿es una violación?
    - Nuestro sistema está en la nube, ¿igual necesitamos el estudio de riesgo?
  followUps:
    - Is it mandatory?
    - What if we've never done one?
    - Doesn't our EHR vendor do that?
    - Do we really have to do one?
    - Even an office our size?
  keywords: [risk analysis, security risk assessment, SRA, mandatory, never done, vulnerabilities, threats]
  answer: >-
    Every covered practice and business associate, however small, must do a security risk analysis:
    the specification is Required. It is an accurate, thorough look at what could expose, corrupt or
    cut off access to the electronic patient information you hold. Many people call it a security
    risk assessment, or SRA. Using a cloud health record does not remove the duty: the vendor's
    analysis covers its own operation, not your computers, email, phones, staff and building. If you
    have never done one, you are out of compliance, and the fix is to do it now, date it honestly
    and act on the results. Keep it in writing for at least six years, because investigators
    commonly ask for it.
  citations: ["164.308(a)(1)(ii)(A)", "164.306(a)", "164.316(b)(1)"]

- id: security-risk-analysis-elements
  question: What must a security risk analysis include?
  alsoAsked:
    - How do I conduct a HIPAA risk assessment step by step?
    - What are the nine elements in OCR's risk analysis guidance?
    - Is there a required format or method for the SRA?
    - How do we score likelihood and impact?
    - What is the difference between a threat, a vulnerability and a risk?
    - What makes a risk analysis accurate and thorough?
    - Which systems belong in the scope of our assessment?
    - What should the finished SRA report contain?
    - What is a security risk assessment?
    - I'm sitting down to write our risk assessment. What has to be in it?
    - What goes in an SRA?
  askedInSpanish:
    - ¿Qué debe incluir el análisis de riesgos?
    - ¿Cómo se hace paso a paso una evaluación de riesgos de HIPAA?
    - ¿Qué lleva el informe final del SRA?
  followUps:
    - What has to be in it?
    - How do we do one?
    - What goes into one?
    - What does it need to cover?
  keywords: [nine elements, methodology, scope, likelihood, impact, risk level, threat, vulnerability, risk matrix]
  answer: >-
    A risk analysis must cover all your electronic patient information, the threats to it, and how
    likely and how harmful each is. It is Required to be accurate and thorough, but the rule sets no
    format. HHS guidance names nine elements. Set the scope. Find where the information is kept and
    sent. List threats, such as theft or ransomware, and vulnerabilities, the weak spots they could
    exploit. Review the safeguards you already have. Judge how likely each threat is. Judge how much
    harm it would do. Combine those two into a risk level. Write it all down. Review and update it
    periodically. Cover every location, device and vendor system, not only your health record, and
    carry the results into a plan for lowering the risks.
  citations: ["164.308(a)(1)(ii)(A)", "164.316(b)(1)"]

- id: security-risk-analysis-frequency
  question: How often must we update our risk analysis?
  alsoAsked:
    - Is a HIPAA risk assessment required every year?
    - Our last SRA was three years ago. Is it still good?
    - Does a risk analysis expire?
    - Do we need a new assessment after switching EHRs or moving offices?
    - What events should trigger another risk analysis?
    - Does MIPS require an annual security risk analysis?
    - Can we do the risk assessment once and be finished?
    - When is our next SRA due?
    - We did our last risk assessment three years ago. Is it time for a new one?
    - The last risk assessment in our binder is dated 2019. Do we need a new one?
    - Our compliance vendor bills us for an SRA every January. Is yearly required?
    - We just switched from Eaglesoft to Open Dental. Should we redo the risk analysis?
    - We're opening a second location. Does the risk assessment need refreshing?
    - SRA every year?
    - Does a risk assessment go stale?
    - New SRA after a move?
    - Is one risk analysis good forever?
    - Does MIPS want an annual SRA?
  askedInSpanish:
    - ¿Cada cuánto hay que repetir el análisis de riesgos?
    - ¿La evaluación de riesgos es obligatoria todos los años?
    - Nuestro último SRA fue hace tres años, ¿todavía sirve?
  followUps:
    - How often does it have to be redone?
    - Is it every year?
    - When is the next one due?
    - How often do we redo that?
    - Is it a yearly thing?
  keywords: [annual risk assessment, how often, yearly, frequency, update SRA, MIPS, Promoting Interoperability, out of date]
  answer: >-
    HIPAA sets no fixed schedule for redoing the risk analysis: update it periodically and whenever
    things change. The analysis is Required and must stay accurate, and HHS guidance treats it as an
    ongoing process. Revisit it when you adopt a new system, move or add an office, begin remote
    work, change owners or key staff, or have a security incident. Once a year is the custom, not a
    HIPAA duty. Medicare's MIPS Promoting Interoperability category separately expects participants
    to conduct or review one each year. An update proposed on January 6, 2025 would require a review
    at least every 12 months, but it was not final as of October 2026.
  citations: ["164.308(a)(1)(ii)(A)", "164.306(e)", "164.316(b)(2)(iii)"]

- id: security-risk-analysis-do-it-yourself
  question: Can we do our own risk analysis, or must we hire someone?
  alsoAsked:
    - Who is qualified to perform a HIPAA risk assessment?
    - Is the free government SRA Tool enough?
    - Does an independent third party have to conduct the analysis?
    - Can the office manager fill out the SRA?
    - Do we need to pay a consultant for our security assessment?
    - Is a self-assessment acceptable to OCR?
    - Can our IT company do the risk analysis for us?
    - Where can I find a free risk assessment tool?
    - How much does a HIPAA risk assessment have to cost?
    - A consultant quoted $4,000 for our risk assessment. Can I do it myself?
    - DIY SRA okay?
  askedInSpanish:
    - ¿Podemos hacer el análisis de riesgos nosotros mismos?
    - ¿Hay que contratar a un consultor para la evaluación de riesgos?
    - ¿Existe una herramienta gratis para el SRA?
  followUps:
    - Can we do it ourselves?
    - Who has to do it?
    - What does it cost?
  keywords: [SRA Tool, self-assessment, consultant, third party, in-house, do it yourself, free tool, qualifications]
  answer: >-
    You may do the Required risk analysis yourself, and need not hire anyone. The rule demands no
    outside firm or credential, only a result that is accurate and thorough. HHS offers a free
    Security Risk Assessment Tool for small and medium practices, while cautioning that using it
    does not guarantee compliance. Whoever does the work needs to understand your computers, vendors
    and daily routines, so involve your IT support. Outside help makes sense when your systems are
    complex or nobody on staff can judge the technical risks. The responsibility stays with you in
    either case, and a consultant who will have access to patient information needs a business
    associate agreement first.
  citations: ["164.308(a)(1)(ii)(A)", "164.306(b)"]

- id: security-risk-analysis-not-filed
  question: Do we have to send our risk analysis to the government?
  alsoAsked:
    - Where do we submit our SRA?
    - Does the risk assessment get filed with HHS every year?
    - Who gets to see our security risk analysis?
    - Does OCR have to approve our risk assessment?
    - I finished the risk assessment. Where do I mail it?
    - Do we upload the SRA somewhere?
  askedInSpanish:
    - ¿Hay que enviarle el análisis de riesgos al gobierno?
    - ¿Dónde se presenta la evaluación de riesgos de HIPAA?
    - ¿Tenemos que mandar el SRA a HHS cada año?
  followUps:
    - Do we have to send it to anyone?
    - Where do we file it?
  keywords: [submit SRA, file risk analysis, send to HHS, keep on file, attestation]
  answer: >-
    You do not file your risk analysis with HHS or have it approved. Keep it in your own records, on
    paper or electronically, for six years from when it was made or last in effect, whichever is
    later. You must produce it if the HHS Office for Civil Rights asks during an investigation or
    compliance review, and it commonly does after a breach. Practices in Medicare's MIPS Promoting
    Interoperability category separately attest that they did one, and may be audited on that. Make
    it available to the people who must act on it, and otherwise keep it private, since it lists
    your weak spots.
  citations: ["164.316(b)(1)", "164.308(a)(1)(ii)(A)", "164.316(b)(2)(i)", "160.310"]

- id: security-gap-analysis-vs-risk-analysis
  question: Does a checklist, gap analysis or network scan count as a risk analysis?
  alsoAsked:
    - What is the difference between a gap assessment and a risk assessment?
    - We filled out a yes-or-no HIPAA questionnaire. Is that our SRA?
    - Our IT company ran a scan and called it a risk analysis. Is it one?
    - Will OCR accept a compliance checklist in place of a risk analysis?
    - Does our cyber insurance application count as the assessment?
    - Why would a risk analysis be rejected as inadequate?
    - Can we use a generic, prefilled risk assessment?
    - Our IT guy ran a scan and gave us a printout. Is that our risk analysis?
    - Does a yes-or-no checklist count as an SRA?
  askedInSpanish:
    - ¿Una lista de verificación cuenta como análisis de riesgos?
    - El técnico escaneó la red, ¿eso vale como evaluación de riesgos?
    - ¿Es lo mismo un análisis de brechas de cumplimiento que el SRA?
  followUps:
    - Does a checklist count?
    - Is a network scan enough?
  keywords: [gap analysis, gap assessment, questionnaire, checklist, network scan, inadequate, generic report]
  answer: >-
    A checklist, gap analysis or scan is not by itself the Required risk analysis. A gap analysis
    asks which of the rule's safeguards you have in place. A scan finds technical flaws on the
    machines it can reach. A risk analysis goes further: it locates all your electronic patient
    information, identifies the threats and weak spots that affect it, and rates each risk by
    likelihood and harm. HHS guidance says a gap analysis typically does not satisfy that
    requirement. Both tools are still useful as inputs, and a gap analysis can support the separate
    periodic evaluation. If your report does not name your own systems and rank your own risks, it
    is probably incomplete.
  citations: ["164.308(a)(1)(ii)(A)", "164.308(a)(8)"]

- id: security-risk-management-plan
  question: What must we do about the risks our risk analysis finds?
  alsoAsked:
    - What is a risk management plan?
    - How does risk management differ from risk analysis?
    - Do we have to fix every finding in our SRA?
    - Is there a deadline for remediating security gaps?
    - May a covered entity accept a risk?
    - We finished the assessment and it shows high risks. What now?
    - Does HIPAA expect us to eliminate all risk?
    - What goes into a remediation plan?
    - Our assessment turned up thirty problems. Do we have to fix them all?
    - SRA's done. Now what?
  askedInSpanish:
    - Terminamos el análisis y salieron riesgos altos, ¿ahora qué?
    - ¿Qué es un plan de manejo de riesgos?
    - ¿Hay que corregir todos los hallazgos de la evaluación de riesgos?
  followUps:
    - What do we do with the results?
    - Do we have to fix everything it finds?
    - How long do we have to fix them?
  keywords: [risk management, remediation plan, findings, action plan, accept risk, risk register, reduce risk]
  answer: >-
    You must act on the risks your analysis finds, bringing them down to a reasonable and
    appropriate level. This is called risk management, and it is Required. You need not remove every
    risk, and the rule sets no fixed deadline. Make a written plan giving each risk a fix, an owner
    and a target date, starting with the highest, and record when each is done. If you decide to
    live with a low risk, note why. A serious risk that you knew about and left alone can be treated
    as willful neglect, which brings the highest penalties.
  citations: ["164.308(a)(1)(ii)(B)", "164.306(a)", "164.306(b)(2)"]

- id: security-asset-inventory
  question: Do we need an inventory of our devices and systems?
  alsoAsked:
    - Does HIPAA require an IT asset list?
    - Must a covered entity keep a network map or data flow diagram?
    - How do we find everywhere ePHI is stored?
    - What should go on our hardware and software inventory?
    - Do we have to list every computer, tablet and app?
    - Our consultant wants a technology asset inventory. Is it mandatory?
    - Should imaging machines and other connected medical devices be on our equipment list?
    - Do I really need a spreadsheet of every computer, tablet and sensor we own?
    - Equipment list required?
  askedInSpanish:
    - ¿Necesitamos un inventario de computadoras y sistemas?
    - ¿HIPAA exige un mapa de la red?
    - ¿Qué equipos y programas van en la lista de activos?
  followUps:
    - What goes on the list?
  keywords: [asset inventory, network map, data flow, equipment list, hardware list, software list, connected medical devices]
  answer: >-
    The current Security Rule does not require an asset inventory by name, but you can hardly do the
    Required risk analysis without one, because the analysis must reach all your electronic patient
    information. Keeping track of where hardware and media go is also an Addressable specification.
    List computers, servers, phones, tablets, drives, copiers, connected medical devices, software
    and cloud services. For each, note where it is, who is responsible, what patient data it holds
    and whether it is encrypted. A spreadsheet will do. An update proposed on January 6, 2025 would
    require an inventory and a network map, but it was not final as of October 2026.
  citations: ["164.308(a)(1)(ii)(A)", "164.310(d)(2)(iii)"]

- id: security-periodic-evaluation
  question: Do we have to audit our own security program?
  alsoAsked:
    - What is the evaluation standard?
    - Is an annual HIPAA audit mandatory?
    - What is a periodic technical and nontechnical evaluation?
    - Must an outside auditor review our safeguards?
    - How do we check that our security policies really work?
    - How is the evaluation different from the risk analysis?
    - How often should we run an internal compliance review?
    - Do we need to re-evaluate security after a major change?
  askedInSpanish:
    - ¿Tenemos que auditar nuestra propia seguridad?
    - ¿Es obligatoria una auditoría anual de HIPAA?
    - ¿Hace falta un auditor externo para la evaluación periódica?
  followUps:
    - Does it take an outside auditor?
    - How often do we have to do it?
  keywords: [evaluation, internal audit, self-audit, annual audit, technical and nontechnical, periodic review, outside auditor]
  answer: >-
    You must periodically evaluate how well your security policies and procedures meet the Security
    Rule, but no yearly or outside audit is required. This mandatory standard has a technical side,
    such as checking settings, encryption and backups, and a nontechnical side, such as checking
    that staff follow the procedures. Repeat it when a change in your surroundings or operations
    affects security. A risk analysis asks what could go wrong, while the evaluation asks whether
    your program measures up to the rule. You may do it yourself or hire someone, and no interval is
    set, though yearly is common. Keep the results. A yearly compliance audit was proposed on
    January 6, 2025, but that proposal was not final as of October 2026.
  citations: ["164.308(a)(8)", "164.306(e)"]

- id: security-written-policies
  question: Do we need written security policies and procedures?
  alsoAsked:
    - Which policies does the Security Rule call for?
    - Can we use a template or a store-bought HIPAA manual?
    - May security policies be kept electronically instead of in a binder?
    - Must a covered entity document its security procedures?
    - We do the right things but nothing is written down. Is that enough?
    - What security paperwork should we have on file?
    - Does a business associate need its own security manual?
    - Are we free to change our security policies?
    - We do the right things with our computers but none of it is written down. Is that enough?
    - Downloaded security manual okay?
  askedInSpanish:
    - ¿Necesitamos políticas de seguridad por escrito?
    - ¿Sirve un manual de seguridad de HIPAA comprado o de plantilla?
    - Hacemos todo bien pero no hay procedimientos de seguridad escritos, ¿basta?
  followUps:
    - Does it have to be written down?
    - Can we use a template?
  keywords: [security policies, procedures, manual, binder, template, written, documentation]
  answer: >-
    Written security policies and procedures are mandatory for covered entities and business
    associates. They must be reasonable and appropriate for your size, technology, costs and risks,
    and must address the Security Rule's standards, including access, training, incidents, backups,
    devices and vendors. Under the documentation standard, you keep them in writing, on paper or
    electronically, along with a record of each action or assessment that the rule says to document,
    for six years after each was made or last in effect, whichever is later. A template is an
    acceptable start, but edit it to match what you really do and then follow it. You may change a
    policy whenever you like, as long as you document the change and it still complies with the
    rule.
  citations: ["164.316(a)", "164.316(b)(1)"]

- id: security-documentation-retention
  question: How long must we keep Security Rule documentation?
  alsoAsked:
    - What is the retention period for old risk assessments?
    - When can we throw out superseded security policies?
    - Does the six-year rule run from creation or from the last effective date?
    - How many years of security incident reports do we save?
    - Must a business associate retain its security records?
    - Do we need to keep earlier versions of our security manual?
    - How far back should our SRA files go?
    - How many years should past risk assessments be saved?
  askedInSpanish:
    - ¿Cuántos años hay que guardar los análisis de riesgos viejos?
    - ¿Cuánto tiempo se conserva la documentación de seguridad?
    - ¿Cuándo podemos botar las políticas de seguridad anteriores?
  followUps:
    - How long do we have to keep it?
    - Do we keep the old ones?
  keywords: [six years, 6 years, retention, time limit, old policies, prior versions, security records]
  answer: >-
    You must keep Security Rule documentation, such as policies and risk analyses, for six years,
    counted from the day it was created or the day it was last in effect, whichever comes later.
    This time limit is Required. A policy written in 2020 and replaced in 2026 must therefore be
    kept until the same date in 2032. Apply it to policies and procedures, risk analyses, decisions
    about Addressable specifications, incident records and business associate agreements. Electronic
    copies are fine, so save each dated version instead of overwriting it. This six-year period is
    for compliance documents. It does not set how long you keep patients' medical records, which is
    mainly a matter of state law.
  citations: ["164.316(b)(2)(i)", "164.316(b)(1)"]

- id: security-policy-review-and-availability
  question: How often must we review our security policies, and who needs to see them?
  alsoAsked:
    - Do HIPAA security policies have to be updated annually?
    - Our security manual is ten years old. Is that a problem?
    - Must a covered entity make its procedures available to staff?
    - Where should we keep the security policies so that employees can find them?
    - When does a change in the office call for a policy revision?
    - What are the availability and updates specifications?
    - Can the policy binder stay locked in the doctor's office?
  askedInSpanish:
    - ¿Cada cuánto se revisan las políticas de seguridad?
    - Nuestro manual de seguridad tiene diez años, ¿hay que actualizarlo?
    - ¿Los empleados deben tener acceso a los procedimientos de seguridad?
  followUps:
    - How often do we have to update them?
    - Who needs to see them?
  keywords: [policy review, updates, revision, availability of documentation, outdated manual, staff access to policies, maintenance]
  answer: >-
    HIPAA sets no interval for reviewing security policies, but you are Required to review them
    periodically and update them when a change in your operations or surroundings affects the
    security of electronic patient information. Once a year is a sensible habit, with an extra
    review after a new system, a move or an incident. Availability is also Required: the people who
    have to carry out a procedure must be able to get to it. A shared folder or an accessible binder
    works, and a printed copy of the emergency procedures helps when computers are down. Record the
    date of each review, even if nothing changed, and keep replaced versions for six years.
  citations: ["164.316(b)(2)(iii)", "164.316(b)(2)(ii)", "164.306(e)"]

- id: security-compliance-dates
  question: When did the Security Rule take effect, and is there a grace period for new practices?
  alsoAsked:
    - What was the compliance date for the security standards?
    - Since when have providers had to follow the Security Rule?
    - Did small health plans get extra time to meet the security standards?
    - We just opened. How long do we have to get our security in order?
    - When did business associates become directly subject to the Security Rule?
    - How old is the HIPAA Security Rule?
    - Are older practices grandfathered out of the security requirements?
  askedInSpanish:
    - ¿Desde cuándo está vigente la Regla de Seguridad?
    - Acabamos de abrir, ¿hay un período de gracia para cumplir con la seguridad?
    - ¿Las oficinas antiguas están exentas de las normas de seguridad?
  followUps:
    - Is there a grace period?
  keywords: [compliance date, April 20 2005, effective date, grace period, grandfathered, history, small health plan]
  answer: >-
    The Security Rule has applied to covered providers, clearinghouses and most health plans since
    April 20, 2005, and new practices get no grace period. Small health plans had until April 20,
    2006. The rule was published in February 2003, and amendments made in 2013 applied it directly
    to business associates, with compliance due by September 23, 2013. Older organizations are not
    grandfathered. The rule applies as soon as you are a covered entity or business associate with
    electronic patient information, so do your risk analysis and set up safeguards before you open.
  citations: ["164.318(c)", "164.318(a)", "164.318(b)", "164.302"]

- id: security-cyber-insurance
  question: Does HIPAA require cyber insurance?
  alsoAsked:
    - Do we have to carry data breach coverage?
    - Is a cyber liability policy mandatory for a medical office?
    - We have cyber insurance. Can we skip the security work?
    - Our agent is pushing hacker coverage and says HIPAA requires it. Does it?
    - Must we carry ransomware insurance?
  askedInSpanish:
    - ¿HIPAA exige tener un seguro cibernético?
    - ¿Es obligatoria una póliza contra ciberataques para el consultorio?
    - Si tenemos seguro contra hackeos, ¿podemos saltarnos las medidas de seguridad?
  followUps:
    - Do we need insurance for that?
  keywords: [cyber insurance, cyber liability, breach coverage, insurance policy]
  answer: >-
    No, HIPAA does not require cyber insurance, and having it replaces none of your duties. You must
    still do a risk analysis, bring your risks down to a reasonable and appropriate level, and give
    any breach notices. Many practices buy a policy anyway, because investigation, legal advice,
    notices and downtime are expensive, and some contracts require one. Read what it covers and how
    soon you must report an incident. Insurers often ask about multi-factor authentication, backups
    and training, so answer accurately. Put the insurer's phone number in your incident response
    plan.
  citations: ["164.308(a)(1)(ii)(B)", "164.306(b)(1)"]
