- id: hipaa-and-state-law
  question: When does HIPAA override state law?
  alsoAsked:
    - Which do we follow when state and federal privacy rules differ?
    - What is preemption?
    - Is HIPAA a floor or a ceiling?
    - If we comply with HIPAA, are we also fine under our state's laws?
    - When is a state law contrary to the Privacy Rule?
    - Does federal law trump my state's medical confidentiality statute?
    - What if it is impossible to obey both?
    - Do state privacy laws still apply to covered entities?
    - Does HIPAA override state law?
    - When our state's rule and HIPAA disagree, which do we follow?
    - Our state association says one thing and the HIPAA course said another. Which do we go by?
    - State or federal, who wins?
    - Does HIPAA cancel out state privacy rules?
  askedInSpanish:
    - ¿HIPAA está por encima de la ley estatal?
    - ¿Qué ley seguimos si la del estado y la federal son distintas?
    - ¿Si cumplimos con HIPAA ya cumplimos con el estado?
  followUps:
    - Which one wins?
    - What if state law says something different?
  keywords: [preemption, state law, contrary, federal floor, conflict of laws, override, supersede]
  answer: >-
    HIPAA does not override a stricter state privacy law. It overrides, or preempts, state law only
    when the two are contrary, meaning you cannot obey both or the state law obstructs HIPAA's
    purposes. Usually you can and must follow both. For example, if HIPAA merely permits a
    disclosure and your state forbids it, withholding satisfies each. Even a contrary state law
    survives if it is more stringent in protecting privacy, provides for public health or child
    abuse reporting, requires health plans to supply information for audits or licensing, or has an
    exception from HHS. Think of HIPAA as the national minimum. Have your policies checked against
    your state's statutes, regulations and court decisions.
  citations: ["160.203", "160.202"]

- id: more-stringent-state-law
  question: When is a state law more stringent than HIPAA?
  alsoAsked:
    - What does more stringent mean?
    - Our state's privacy law is stricter. Does it win?
    - Can a state give patients more protection than the federal rule?
    - How do I tell which law is more protective?
    - My state requires consent for sharing that HIPAA allows. Which applies?
    - Do tougher California or Texas medical privacy laws still bind us?
    - Does HHS decide whether a state statute is stricter?
    - How do we do a preemption analysis?
    - Our state wants a signature where HIPAA doesn't. Do we go with the tougher rule?
    - What makes a state rule count as stricter?
  askedInSpanish:
    - ¿Cuándo es una ley estatal más estricta que HIPAA?
    - La ley de nuestro estado protege más al paciente, ¿cuál aplica?
    - ¿Qué quiere decir que una ley sea más rigurosa?
  followUps:
    - What if our state is stricter?
  keywords: [more stringent, stricter state law, more protective, greater rights, preemption analysis, California, Texas]
  answer: >-
    A state law is more stringent when it gives the patient more privacy or more rights than the
    Privacy Rule, and such a law stays in force. That includes a law that restricts a use or
    disclosure HIPAA would allow, widens access or amendment rights, tells patients more, tightens
    consent requirements, or demands longer or more detailed recordkeeping. A law that blocks
    disclosure to the patient, or to HHS for a compliance check, does not qualify. No HHS ruling is
    needed. Compare the two provision by provision, since a state can be stricter on one point and
    looser on another, and reflect stricter limits in your privacy notice.
  citations: ["160.202", "160.203(b)"]

- id: florida-stricter-than-hipaa
  question: How is Florida's medical privacy law stricter than HIPAA?
  alsoAsked:
    - What does Florida require on top of HIPAA?
    - What is Florida Statute 456.057?
    - Does Florida need written authorization where HIPAA does not?
    - Which Florida privacy laws apply to a doctor's or dentist's office?
    - I managed an office in Ohio and just moved to Sarasota. What's different about patient privacy here?
    - We bought generic HIPAA forms online for our Tampa clinic. What does Florida add?
    - Our lawyer said following HIPAA isn't enough in Florida. What are we missing?
    - We're opening a dental office in Jacksonville this spring. Which state privacy rules go further than the federal ones?
    - A seminar speaker said Florida needs signatures for releases that HIPAA allows. Is that so?
    - Any Florida extras beyond HIPAA?
    - Is Florida tougher on patient privacy?
    - Florida versus HIPAA, main differences?
    - Does Florida have its own HIPAA?
    - What's 456.057 about?
  askedInSpanish:
    - ¿En qué es más estricta la ley de Florida que HIPAA?
    - ¿Qué leyes de privacidad médica hay en la Florida?
    - ¿Florida exige autorización por escrito para entregar expedientes?
  followUps:
    - Is Florida any stricter?
    - Anything extra here in Florida?
    - Is Tallahassee tougher about that?
  keywords: [Florida law, "456.057", "408.051", Florida medical records, stricter in Florida]
  answer: >-
    Florida is stricter than HIPAA in at least three ways, as of December 2026. First, giving
    records to anyone but the patient, their legal representative or the providers involved in their
    care generally takes written authorization, with exceptions such as a court order. Marketing
    with patient information needs written permission too, and each disclosure to a third party must
    be recorded (Fla. Stat. 456.057). Second, patients must be told of a breach of electronic data
    within 30 days, not 60 (Fla. Stat. 501.171). Third, a provider using a certified electronic
    health record must keep information stored off site within the continental United States, its
    territories or Canada (Fla. Stat. 408.051). Have a Florida lawyer check your forms.
  citations: ["160.203(b)", "160.202"]

- id: florida-breach-deadline
  question: How long does Florida give us to notify patients of a breach?
  alsoAsked:
    - Is the breach deadline in Florida 30 days or 60?
    - What does the Florida Information Protection Act require after a breach?
    - What is Florida's data breach law?
    - Our office is in Miami. When are breach letters due?
    - Does a HIPAA letter satisfy Florida's breach statute?
    - Our Fort Myers office was hacked and the insurer says 30 days, not 60. Who's right?
    - We're in Orlando and learned of a computer breach on the first. When must patients have letters?
    - The national template says 60 days, but we practice in Florida. Which date do I circle?
    - Our Naples clinic confirmed that someone got into the server. When does the state's patient deadline run out?
    - I heard Florida moves faster than the feds on breach letters. How much faster?
    - "Florida breach letters: how many days?"
    - FIPA deadline for telling patients?
    - Hacked in Tampa, how long to notify patients?
    - Is it really just a month in Florida?
    - What's Florida's clock on a data leak?
  askedInSpanish:
    - ¿Cuántos días da Florida para notificar una brecha de datos?
    - En la Florida, ¿el plazo por una filtración es de 30 o de 60 días?
    - ¿Qué exige la ley de Florida después de una violación de datos?
  followUps:
    - What about in Florida?
    - Is it different in Florida?
    - And under Florida law?
    - We're in Miami, does that change it?
    - Isn't it shorter down here in Florida?
  keywords: [Florida, 30 days, FIPA, "501.171", Florida Information Protection Act, Florida breach deadline]
  answer: >-
    Florida gives you 30 days to notify patients of a breach, against HIPAA's 60, so work to the 30.
    They run from when you determine, or have reason to believe, that electronic personal
    information was accessed without authorization (Fla. Stat. 501.171, as of December 2026). Notice
    is due without unreasonable delay in any case. Tell Florida's attorney general within the same
    30 days if 500 or more Floridians are affected, and the credit bureaus if more than 1,000 people
    are notified. A HIPAA letter can serve as the Florida notice if the attorney general's office
    gets a copy, but do not assume that this gives you 60 days. Good cause, sent to that office in
    writing within the 30 days, can add 15 for patients' notices.
  citations: ["164.404(b)", "160.203"]

- id: florida-attorney-general-notice
  question: When must we report a breach to Florida's attorney general?
  alsoAsked:
    - Do we also have to notify the state attorney general of a breach?
    - Do we have to tell the State of Florida about a breach?
    - What goes to the Department of Legal Affairs after a breach?
    - Only 80 Floridians were affected. Does the state need to know?
    - Hackers got files on 1,400 of our Broward patients. Does Tallahassee need a report?
    - We already filed our breach with HHS. Do we separately tell the Florida AG?
    - Our email leak touched only twenty people in Ocala. Must the state hear about it?
    - The insurer mentioned notifying the Department of Legal Affairs. When is that due?
    - We counted exactly 500 Florida residents in the hacked database. Does that trigger the state report?
    - Does the AG get told about a breach?
    - Florida's cutoff for reporting to the state?
    - Who in Tallahassee gets breach reports?
    - How many days to tell Florida's AG?
    - "Small leak: skip the state attorney general?"
  askedInSpanish:
    - ¿Cuándo hay que reportar una brecha al fiscal general de Florida?
    - ¿Tenemos que avisarle al estado de la filtración de datos?
    - ¿Hay que notificar a la fiscalía si son menos de 500 afectados?
  followUps:
    - Do we have to tell the state?
    - What about the attorney general?
    - Does Tallahassee need to know?
    - And the state AG?
  keywords: [Florida attorney general, Department of Legal Affairs, state notice, 500 Floridians]
  answer: >-
    You must notify Florida's attorney general within 30 days when a breach of electronic data
    affects 500 or more people in Florida. The notice goes to the Department of Legal Affairs, and
    the days run from when you determine, or have reason to believe, that the breach occurred (Fla.
    Stat. 501.171, as of December 2026). Below 500, that notice is not required. But the Department
    must still get a copy if you rely on your HIPAA letter as the Florida notice, or your written
    finding if you rely on Florida's no-harm exception. Patients must be told within 30 days
    whatever the number. Notifying Florida does not replace your report to HHS.
  citations: ["164.408(a)", "160.203"]

- id: florida-credit-bureau-notice
  question: When must we tell the credit bureaus about a breach?
  alsoAsked:
    - Do we have to notify Equifax, Experian and TransUnion after a breach?
    - What does Florida require when more than 1,000 people are affected?
    - When are consumer reporting agencies told of a data breach?
    - We're mailing breach letters to 2,200 Florida patients. Does Equifax have to be told too?
    - Do the credit agencies need a heads-up about our hack?
  askedInSpanish:
    - ¿Cuándo hay que avisar de una brecha a las agencias de crédito?
    - ¿Tenemos que notificar a Equifax por la filtración?
    - ¿Qué pide Florida si hay más de 1,000 afectados?
  followUps:
    - What about the credit bureaus?
    - What if it's over 1,000 people?
  keywords: [credit bureaus, consumer reporting agencies, Equifax, Experian, TransUnion, more than 1000]
  answer: >-
    You must tell the nationwide credit bureaus about a breach when Florida's law has you notify
    more than 1,000 people at once. Do it without unreasonable delay: the law sets no number of days
    (Fla. Stat. 501.171, as of December 2026). HIPAA itself requires no notice to credit bureaus. A
    breach of that size also means notifying the patients and, at 500 or more Floridians, Florida's
    attorney general within 30 days. HHS must be told at the same time as the patients, and the
    media if more than 500 residents of one state are affected.
  citations: ["164.404(a)(1)", "164.408(b)", "164.406(a)", "160.203"]

- id: florida-breach-scope
  question: Which incidents does Florida's breach law cover?
  alsoAsked:
    - Does Florida's 30-day rule apply to paper records?
    - What counts as personal information under FIPA?
    - Does Florida's breach statute cover something said aloud?
    - Is encrypted data exempt under Florida law?
    - Our Miami office lost a paper folder, nothing on a computer. Does the state breach law kick in?
    - Is FIPA only for electronic stuff?
  askedInSpanish:
    - ¿Qué incidentes cubre la ley de brechas de Florida?
    - ¿Los 30 días de Florida aplican a expedientes en papel?
    - ¿Qué se considera información personal en la ley de la Florida?
  followUps:
    - Does Florida's law cover paper too?
  keywords: [Florida personal information, electronic data only, FIPA scope, paper under Florida law]
  answer: >-
    Florida's breach law covers unauthorized access to electronic personal information, not paper or
    speech. Personal information means a name together with data such as medical, health insurance,
    Social Security, ID or financial account details, or an online login (Fla. Stat. 501.171, as of
    December 2026). Encrypted data is left out, though you should assume that a stolen key ends
    that. So is good-faith access by an employee or agent who does not misuse it. HIPAA's exceptions
    and four factors do not decide Florida's test, so check each law separately. HIPAA covers paper
    and speech too, with notice due within 60 days. Where Florida's law applies, you have 30 days.
  citations: ["164.402", "160.203"]

- id: florida-no-harm-exception
  question: When does Florida excuse breach notices because harm is unlikely?
  alsoAsked:
    - What is Florida's no-harm exception?
    - Identity theft seems unlikely. Can we skip the Florida letters?
    - How do we document a no-harm determination under FIPA?
    - We doubt anyone could steal an identity with what leaked. Does Florida let us skip its notices?
    - No harm, no letters in Florida?
  askedInSpanish:
    - ¿Cuándo permite Florida no notificar una brecha si no hay daño?
    - No hay riesgo de robo de identidad, ¿igual hay que avisar según la ley de Florida?
    - ¿Cómo se documenta la excepción de falta de daño en la Florida?
  keywords: [no-harm exception, risk of harm, identity theft unlikely, written determination, five years]
  answer: >-
    Florida excuses its notice to individuals only if, after investigating and consulting law
    enforcement, you reasonably find that identity theft or other financial harm is unlikely. Put
    the finding in writing, send it to the Department of Legal Affairs within 30 days, and keep it
    for five years (Fla. Stat. 501.171, as of December 2026). This does not excuse HIPAA's notices.
    HIPAA asks whether the information was compromised, not whether anyone will be harmed, so you
    may still have to notify patients within 60 days and report to HHS. Get legal advice before
    relying on it.
  citations: ["164.402", "164.404(b)", "160.203"]

- id: florida-breach-penalties
  question: What is Florida's penalty for late breach notice?
  alsoAsked:
    - How much can the State of Florida fine us for not reporting a breach?
    - What are the fines under FIPA?
    - What happens if we miss Florida's 30 days?
    - Our Tampa office is two weeks past the state's breach deadline. What can Florida charge us?
    - Florida's daily fine for late letters?
  askedInSpanish:
    - ¿Cuál es la multa de Florida por notificar tarde una brecha?
    - ¿Cuánto nos puede multar el estado por no reportar una filtración?
    - ¿Qué pasa si se nos pasan los 30 días de la Florida?
  followUps:
    - Can Florida fine us too?
    - What's the state penalty?
  keywords: [Florida penalty, FIPA fine, state fine, late notice]
  answer: >-
    Florida can fine you up to $500,000 per breach for late or missing notice. The penalty is $1,000
    a day for the first 30 days late, then $50,000 for each further 30 days or part of them, up to
    day 180, and at most $500,000 in all (Fla. Stat. 501.171, as of December 2026). That law gives
    patients no right to sue, though other state laws may. HIPAA's own penalties come on top, from
    $145 per violation up to $2,190,294 a year for identical violations, as adjusted from January
    28, 2026. If you are late, send the notices now and call a lawyer.
  citations: ["160.418", "160.404(b)(2)", "164.404(b)"]

- id: state-reporting-laws-not-preempted
  question: Does HIPAA cancel state mandatory reporting laws?
  alsoAsked:
    - Are state public health reporting statutes preempted?
    - Can we cite HIPAA to refuse a report that our state requires?
    - Does the Privacy Rule conflict with birth and death registration?
    - Which state laws are automatically saved from preemption?
    - Our state makes us report certain injuries. Does federal privacy law take priority?
    - Is there a clash between HIPAA and state disease surveillance?
    - Does HIPAA override our state's child abuse reporting law?
    - Our new nurse thinks HIPAA wiped out the state's mandatory reporting rules. Did it?
    - Does HIPAA trump state-required reports?
  askedInSpanish:
    - ¿HIPAA anula las leyes estatales de reporte obligatorio?
    - ¿Podemos negarnos por HIPAA a hacer un reporte que exige el estado?
    - ¿HIPAA nos impide cumplir la ley estatal de notificar enfermedades?
  keywords: [mandatory reporting, not preempted, state reporting statute, vital records, surveillance, health plan audits, saved from preemption]
  answer: >-
    No, HIPAA does not cancel state mandatory reporting laws: you must still make those reports. It
    expressly preserves laws that provide for reporting disease, injury, child abuse, births or
    deaths, or for public health surveillance, investigation or intervention. It also preserves laws
    that make health plans supply information for audits, program monitoring or licensing. A true
    conflict seldom arises, because the Privacy Rule itself permits disclosures required by law and
    disclosures to public health authorities. So HIPAA is no reason to skip a report your state
    demands. Send what the law calls for to the agency it names, and log the disclosure for the
    patient's accounting.
  citations: ["160.203(c)", "160.203(d)", "164.512(a)"]

- id: state-law-access-deadlines-and-fees
  question: Which deadlines and fees apply to medical records, the state's or HIPAA's?
  alsoAsked:
    - Our state allows a per-page charge and a search fee. Can we bill patients that?
    - State law gives fewer days to produce records. Which deadline controls?
    - Does HIPAA preempt state copy fee statutes?
    - My state promises a free copy. Does that still hold?
    - The office says its price is set by state law. Is that allowed?
    - Can we give only a summary because our state permits it?
    - Do state limits on patient access survive the federal right?
    - Which wins on record requests, the state rule or the federal one?
    - Florida lets us charge a dollar a page, but HIPAA says actual cost. Which do we use for patients?
    - State copy rate or HIPAA's, which wins?
    - Our state says fifteen days for records and HIPAA says thirty. Which one?
  askedInSpanish:
    - ¿Qué plazo aplica para entregar récords, el del estado o el de HIPAA?
    - ¿Podemos cobrar por página lo que permite la ley estatal?
    - La oficina dice que el precio de las copias lo fija el estado, ¿es cierto?
  followUps:
    - What if our state allows a higher fee?
    - What if the state deadline is shorter?
  keywords: [state fee schedule, state deadline, statutory copy rate, shorter time limit, state records law, greater access rights]
  answer: >-
    For a patient's request for their own records, follow whichever rule is better for the patient
    on each point. If your state sets a deadline shorter than HIPAA's 30 days, caps fees lower or
    requires a free copy, the state rule applies. If your state allows more time, a search fee, or a
    per-page rate above your real copying costs, HIPAA's 30 days and reasonable, cost-based fee
    control. HHS guidance says a fee is not acceptable merely because a state schedule authorizes
    it. Nor can state law give you extra grounds to deny access. State fee schedules usually still
    govern requests from outsiders, such as attorneys and insurers using an authorization.
  citations: ["160.203(b)", "160.202", "164.524(c)(4)", "164.524(b)(2)"]

- id: state-law-sensitive-records
  question: Do state laws add protection for HIV, mental health and other sensitive records?
  alsoAsked:
    - Do we need special consent under state law to release HIV results?
    - Are state mental health confidentiality statutes still in effect?
    - Is my STD history given extra privacy?
    - Why does the release form have separate boxes for certain conditions?
    - Which categories of records are specially protected?
    - Can a state require written permission for genetic or reproductive information?
    - The chart we're about to release mentions HIV and a psychiatric stay. Might the state require extra consent?
    - Do STD results get special state protection?
    - Are some diagnoses extra private under state law?
    - A form from up north has separate initials for HIV, genetic and mental health records. Why is that?
    - Our nurse says herpes results need special permission under state law even when HIPAA doesn't. Could she be right?
    - We're setting up flags in the EHR for specially protected records. Which kinds do states usually single out?
    - A patient asked whether her psychiatric history gets more legal protection than her blood pressure. Does state law add any?
    - Extra state hoops for HIV records?
    - Are states stricter about psych records?
    - Which touchy records need special state consent?
  askedInSpanish:
    - ¿Hay protección adicional para los resultados de VIH?
    - ¿Hace falta un consentimiento especial para entregar récords de salud mental?
    - ¿La ley estatal protege más los expedientes delicados?
  followUps:
    - What about HIV results?
    - Any extra state rules for the touchy stuff?
    - Even STD results?
  keywords: [sensitive records, HIV, STD, state mental health law, specially protected, special consent, heightened confidentiality]
  answer: >-
    Yes, many states protect HIV, mental health and other sensitive records more strictly than HIPAA
    does, and those laws remain in force. Other common examples involve sexually transmitted
    infections, genetic tests, reproductive care and services that minors consent to themselves.
    They may require specific written consent even for sharing that HIPAA allows freely. HIPAA
    itself treats most diagnoses alike, with separate rules mainly for psychotherapy notes. Records
    from federally assisted substance use disorder programs also fall under a separate federal rule,
    42 CFR Part 2. Find out which categories your state singles out, flag those records, and build
    the added consent into your forms and privacy notice.
  citations: ["160.203(b)", "160.202", "164.520(b)(1)(ii)(C)"]

- id: preemption-exception-requests
  question: How can a state get an exception from HIPAA preemption?
  alsoAsked:
    - What is an exception determination?
    - Who may ask HHS to let a conflicting state law stand?
    - How is a preemption exception requested?
    - On what grounds will the Secretary preserve a contrary state provision?
    - Can we follow the state law while the request is pending?
    - How long does an exception last?
    - Can HHS revoke an exception it granted?
    - Can a governor apply to keep a state fraud or controlled substance law in force?
    - Can our legislature ask Washington to keep a law that clashes with HIPAA?
    - How does a state apply for a preemption waiver?
  askedInSpanish:
    - ¿Cómo pide un estado una excepción a HIPAA?
    - ¿Quién puede solicitar a HHS que siga vigente una ley estatal contraria?
    - ¿Cuánto dura una determinación de excepción?
  keywords: [exception determination, Secretary, governor, preemption exception, pending request, revocation, compelling need]
  answer: >-
    HHS may let a conflicting state law stand if it is necessary to prevent health care fraud and
    abuse, regulate insurance, support state reporting on care or costs, or meet a compelling
    health, safety or welfare need. A law mainly regulating controlled substances can also qualify.
    The request must be written, identifying the state law, the HIPAA provision, the effects and the
    reasons. A state applies through its chief elected official or a designee. HIPAA keeps applying
    until HHS decides. An exception lasts until HHS revokes it or a material change in either law
    removes its basis. More protective state privacy laws need no exception.
  citations: ["160.204", "160.203(a)", "160.205"]

- id: other-privacy-laws
  question: What other privacy laws may apply to a practice besides HIPAA?
  alsoAsked:
    - Is HIPAA the only privacy law we need to worry about?
    - Does the CCPA apply to a medical office?
    - Do state consumer health data laws exempt covered entities?
    - Does complying with HIPAA cover us for GDPR?
    - We see telehealth patients in other states. Whose privacy law applies?
    - Can the FTC regulate a health care business too?
    - Does HIPAA displace other federal statutes?
    - Which rules govern our website visitor and employee data?
    - We finally finished our HIPAA binder. Are there other privacy rules we've overlooked?
    - We see tourists from Europe. Does HIPAA compliance take care of GDPR?
  askedInSpanish:
    - ¿Qué otras leyes de privacidad aplican a un consultorio además de HIPAA?
    - ¿HIPAA es la única ley de privacidad que tenemos que cumplir?
    - Vemos pacientes de otros estados por telemedicina, ¿qué ley aplica?
  followUps:
    - Are there other laws we should know about?
  keywords: [other laws, CCPA, GDPR, FTC Act, consumer health data law, multistate, TCPA, overlapping laws]
  answer: >-
    Besides HIPAA, a practice is usually bound by state privacy laws and several other federal
    rules. State medical confidentiality, breach notification and licensing rules run alongside it,
    and treating patients in another state can bring in that state's law too. Florida, for example,
    gives 30 days to notify patients of an electronic breach (as of December 2026). State consumer
    privacy laws often exempt HIPAA-protected information, but some still reach other data, such as
    marketing or employee records. HIPAA's preemption rule concerns only state law, so other federal
    requirements continue, including 42 CFR Part 2 for substance use disorder records, the
    information blocking rules, the FTC Act and limits on automated calls and texts. HIPAA
    compliance also does not satisfy foreign laws such as the GDPR. Ask a lawyer which ones reach
    you.
  citations: ["160.203", "160.202", "160.103"]
