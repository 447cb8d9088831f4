- id: enforcement-who-enforces
  question: Who enforces HIPAA?
  alsoAsked:
    - What is the Office for Civil Rights?
    - Which government agency handles HIPAA violations?
    - Can a state attorney general bring a HIPAA case?
    - What does OCR stand for and what does it do?
    - Is there such a thing as the HIPAA police?
    - Who oversees compliance with the Privacy and Security Rules?
    - What roles do CMS and the Justice Department have?
    - How does HIPAA enforcement work?
    - The doctor asked who would actually come after us over HIPAA. Which agency is it?
    - Who's the HIPAA watchdog?
    - OCR, who are they?
  askedInSpanish:
    - ¿Quién hace cumplir la ley HIPAA?
    - ¿Qué es la Oficina de Derechos Civiles?
    - ¿Qué agencia del gobierno investiga las violaciones de HIPAA?
  followUps:
    - Who enforces that?
    - Who issues them?
  keywords: [OCR, Office for Civil Rights, HHS, regulator, state attorney general, Department of Justice, CMS, enforcement agency]
  answer: >-
    The Office for Civil Rights (OCR), part of the U.S. Department of Health and Human Services,
    enforces the Privacy, Security and Breach Notification Rules. It investigates complaints,
    reviews breach reports, conducts compliance reviews and audits, and can require corrective
    action or impose civil penalties on covered entities and business associates. Under the HIPAA
    statute, the Department of Justice prosecutes criminal violations, and state attorneys general
    may sue in federal court on behalf of their residents. The Centers for Medicare & Medicaid
    Services enforces the separate rules on electronic transactions and code sets. State licensing
    boards may also act on the same conduct under their own laws.
  citations: ["160.300", "160.306(c)", "160.308", "160.402(a)"]

- id: enforcement-file-complaint
  question: How do I file a HIPAA complaint with the government?
  alsoAsked:
    - Where do I report a HIPAA violation?
    - My doctor shared my information without permission. Who can I tell?
    - What must a complaint to the Secretary contain?
    - Can I report my employer's clinic even though I am not the patient?
    - Do I need a lawyer or have to pay to complain to OCR?
    - Do I have to complain to the practice before going to HHS?
    - Who may file a complaint against a covered entity or business associate?
    - I want to turn in a dental office for violating privacy. How?
    - My doctor's office shared my information. Where do I report it?
    - The dentist I work for ignores privacy no matter what I say. Where can I report him?
    - A patient asked me how to take her privacy complaint to the government. What do I tell her?
    - The clinic next door keeps leaving charts in the shared hallway. Can I report them to the feds?
    - I quit last month and want to report my old office's HIPAA problems. How do I do it?
    - My pharmacy told my sister what I take. Which agency takes that complaint?
    - How do I turn in my boss for HIPAA?
    - Where's the OCR complaint form?
    - Does it cost anything to report an office?
    - Can anybody file a HIPAA complaint?
    - Website for reporting a clinic's privacy violation?
  askedInSpanish:
    - ¿Cómo pongo una queja por una violación de HIPAA?
    - Mi doctor compartió mi información sin permiso, ¿dónde lo denuncio?
    - ¿Dónde reporto a una clínica que violó mi privacidad?
  followUps:
    - How do I report them?
    - Where do I complain?
    - How do I turn them in?
    - Where would she go to report it?
  keywords: [file a complaint, report a violation, OCR complaint portal, complaint form, in writing, who can complain]
  answer: >-
    File a HIPAA complaint with the HHS Office for Civil Rights, in writing and within 180 days.
    Anyone who believes that a covered entity or business associate is breaking the HIPAA rules may
    complain. You do not have to be the patient, hire a lawyer, pay a fee or go to the organization
    first. You may file on paper or electronically, and the easiest way is the online portal at
    ocrportal.hhs.gov. Name the organization and describe what it did or failed to do, with dates if
    you have them. The 180 days run from when you knew or should have known about it, unless HHS
    waives the limit for good cause. The organization may not retaliate against you.
  citations: ["160.306(a)", "160.306(b)"]

- id: enforcement-complaint-deadline
  question: How long do I have to file a HIPAA complaint?
  alsoAsked:
    - Is it too late to report something that happened last year?
    - When does the 180-day period begin?
    - Can OCR extend the time for filing a complaint?
    - I only just found out my records were shared long ago. Can I still complain?
    - What is good cause for a late complaint?
    - Within what time must a complaint be filed with the Secretary?
    - Can a patient still report us after six months?
    - A patient is threatening to report us to HHS. How long does he have to do it?
    - A woman is still upset about something from eight months ago. Can she go to OCR this late?
    - Is there a cutoff for turning an office in?
  askedInSpanish:
    - ¿Cuánto tiempo tengo para presentar una queja de HIPAA?
    - ¿Es muy tarde para denunciar algo que pasó el año pasado?
    - ¿Cuál es el plazo para reclamar ante la OCR?
  followUps:
    - How long do I have to file it?
    - Is it too late to complain?
  keywords: [180 days, complaint deadline, late complaint, good cause, six months, knew or should have known]
  answer: >-
    You have 180 days to file a complaint with the HHS Office for Civil Rights. The time runs from
    when you learned of the problem or should have learned of it, so something that happened long
    ago can still be timely if you could only recently have learned of it. HHS may waive the limit
    if you show good cause. The rule does not define that term, so if you are late, file anyway and
    explain why, for example a serious illness. Do not assume that complaining to the provider stops
    the clock. HHS has a separate, longer limit of six years from a violation to begin a penalty
    action.
  citations: ["160.306(b)(3)", "160.414"]

- id: enforcement-anonymous-complaint
  question: Can I report a HIPAA violation anonymously?
  alsoAsked:
    - Will the practice find out who complained?
    - Does OCR keep a complainant's name confidential?
    - Do I have to give my name on the complaint form?
    - I work there and am afraid of being identified. What are my options?
    - Will HHS tell us who filed the complaint against our office?
    - Does OCR investigate unsigned tips?
    - What is the consent form that comes with a complaint?
    - I want to report the doctor, but there are only four of us here. Can OCR keep my name out?
    - Can I tip off HHS without saying who I am?
    - Do we get to know who turned us in?
  askedInSpanish:
    - ¿Puedo denunciar una violación de HIPAA de forma anónima?
    - ¿La clínica va a saber quién puso la queja?
    - ¿Tengo que dar mi nombre para reportar a la OCR?
  followUps:
    - Can I do it anonymously?
    - Will they know it was me?
  keywords: [anonymous complaint, confidential, complainant identity, consent form, tip, who complained]
  answer: >-
    You can ask the HHS Office for Civil Rights to keep your identity confidential, but a fully
    anonymous complaint is unlikely to go far. HHS guidance says it does not investigate complaints
    that lack a name and contact information. When you file, a consent form lets you choose whether
    your name may be revealed to the organization. Refusing can limit the investigation or lead to
    its closing, especially when the complaint concerns your own records. When HHS first writes to
    the organization, it must describe the conduct complained about, but the rule does not require
    it to say who complained. Retaliating against someone for a complaint is prohibited.
  citations: ["160.306(b)", "160.306(c)(4)", "160.316"]

- id: enforcement-after-complaint
  question: What happens after a HIPAA complaint is filed?
  alsoAsked:
    - Does OCR investigate every complaint?
    - How long does a HIPAA investigation take?
    - Will I be told the outcome of my complaint?
    - A patient says she reported us to HHS. What should we expect?
    - When is the Secretary required to investigate?
    - Why was my complaint closed without action?
    - What are the stages of the OCR complaint process?
    - A man stormed out and says he has filed with the feds about us. What happens next?
    - Our former assistant turned us in to OCR two months ago and we've heard nothing. Is that normal?
    - The doctor thinks any HIPAA complaint means a full investigation. Does it?
    - A mother showed me the confirmation of her HHS complaint against us. How does the process go?
    - Our OCR case has been open for a year. How long can this drag on?
    - Somebody reported us. What's coming?
    - Do HIPAA complaints ever just get dropped?
    - Will OCR tell us when it's over?
    - What does HHS do with a complaint?
    - How do complaint cases usually end?
  askedInSpanish:
    - ¿Qué pasa después de presentar una queja de HIPAA?
    - Un paciente nos denunció ante HHS, ¿qué podemos esperar?
    - ¿Cuánto dura una investigación de la OCR?
  followUps:
    - What happens after I file?
    - How long does the investigation take?
    - What happens if she turns us in?
    - How long will it drag on?
  keywords: [complaint process, preliminary review, investigation timeline, outcome, closure letter, intake, complaint status]
  answer: >-
    After a complaint is filed, the HHS Office for Civil Rights reviews whether it is timely
    (generally within 180 days), concerns an organization covered by HIPAA and describes a possible
    violation. It must investigate if that review points to possible willful neglect, and may
    investigate any other complaint. Some are closed at this stage or with technical assistance. In
    an investigation, it tells the organization what conduct is at issue and may examine its
    policies, practices and the circumstances. The case can end with no violation found, an informal
    resolution such as corrective action, or a penalty. When it is resolved informally or no further
    action is warranted, both sides are told in writing. The rule sets no time limit, and cases can
    take months or years.
  citations: ["160.306(c)", "160.312(a)", "160.312(b)"]

- id: enforcement-responding-to-ocr
  question: We received a letter from the Office for Civil Rights. How should we respond?
  alsoAsked:
    - OCR sent us a data request. What do we do?
    - Must a covered entity cooperate with an HHS investigation?
    - Which documents will investigators ask for?
    - What happens if we ignore an OCR inquiry?
    - Do we need an attorney for a HIPAA investigation?
    - Can we write the missing policies now and send them in?
    - We are under investigation for a privacy complaint. How do we prepare?
    - Can we get more time to answer the investigator?
    - An envelope from Health and Human Services came today asking for our policies within two weeks. What do I do?
    - A federal investigator emailed about a patient's complaint and I can't tell if it's real. How should we handle it?
    - OCR wants our training records and the doctor says to create some with old dates. Can we?
    - The government's questions are due Friday and our manager is on vacation. Can we ask for longer?
    - A civil rights letter has been sitting on the doctor's desk for weeks. Do we have to answer?
    - Got a scary letter from the feds about HIPAA.
    - OCR wrote to us, help!
    - Should we lawyer up for an OCR letter?
    - What do I send the HHS investigator?
    - Can we blow off OCR's request?
  askedInSpanish:
    - Recibimos una carta de la Oficina de Derechos Civiles, ¿cómo respondemos?
    - La OCR nos pidió documentos, ¿qué hacemos?
    - Nos están investigando por HIPAA, ¿cómo nos preparamos?
  followUps:
    - What documents will they ask for?
    - How should we respond to them?
    - Do we have to write back?
    - Should we lawyer up?
  keywords: [OCR letter, data request, under investigation, cooperate, document request, response deadline, backdating]
  answer: >-
    Answer a letter from the Office for Civil Rights on time and truthfully: you must cooperate and
    supply the records it asks for. Confirm that the letter is real by contacting the office through
    hhs.gov, note the due date, and ask early if you need longer. Tell your insurer and consider
    hiring a lawyer. Preserve everything related. Expect requests for your policies, risk analysis,
    training records, business associate agreements and an account of what happened. Fix any problem
    right away, since correction within 30 days of when you knew or should have known can reduce or
    prevent a penalty. Never backdate a document, and do not retaliate against anyone you think
    complained.
  citations: ["160.310(b)", "160.310(a)", "160.310(c)(1)", "160.316"]

- id: enforcement-access-and-subpoenas
  question: Can HHS inspect our office and see patient records?
  alsoAsked:
    - Can OCR show up without notice?
    - Must a covered entity give the Secretary access to its books and facilities?
    - Can OCR subpoena our staff to testify?
    - What if our vendor has the records HHS wants and will not hand them over?
    - Will the government keep the patient information it collects confidential?
    - May a witness bring a lawyer to an investigational inquiry?
    - Can we hand charts to a HIPAA investigator without the patient's authorization?
    - Federal HIPAA investigators are asking for our books and policies. Must we give them access?
    - A woman with an OCR badge is at the front desk asking to look around. Must we let her?
    - Can the HIPAA people drop in unannounced?
  askedInSpanish:
    - ¿HHS puede inspeccionar la oficina y ver los expedientes?
    - ¿La OCR puede llegar sin avisar?
    - ¿Tenemos que enseñarle los récords a un investigador de HIPAA?
  followUps:
    - Can they just show up?
    - Can they look at our charts?
  keywords: [on-site inspection, unannounced visit, investigational subpoena, access to records, testimony, exigent circumstances, normal business hours]
  answer: >-
    Yes, HHS may inspect the facilities, books and records that bear on your compliance, including
    patient information, during normal business hours. No patient authorization is needed. If HHS
    finds urgent circumstances, such as a risk that documents will be hidden or destroyed, it may
    come at any time without notice. If someone else alone holds the information and will not
    provide it, you must certify that and describe your efforts to get it. HHS can also subpoena
    documents and sworn testimony, enforceable in federal court, and a witness may bring a lawyer.
    It may disclose the patient information it gathers only in limited cases, such as for
    enforcement or when the law requires.
  citations: ["160.310(c)", "160.314(a)", "160.314(b)", "164.502(a)(2)(ii)"]

- id: enforcement-compliance-reviews-and-audits
  question: Can we be audited even if nobody complains?
  alsoAsked:
    - What is a compliance review?
    - Does OCR do random HIPAA audits?
    - What triggers a government HIPAA audit?
    - Do small practices ever get audited?
    - May the Secretary review a business associate without a complaint?
    - How do we get ready for an OCR audit?
    - Could a news story about us start an investigation?
    - We're a two-chair dental office and nobody has ever complained. Could the government still audit us?
    - A salesman warned that HIPAA inspectors visit every practice yearly. Is that true?
    - The doctor says nobody ever checks on offices like ours. Do they?
    - A friend's clinic was picked for a federal privacy audit. How do offices get chosen?
    - I want our binder ready in case we're ever audited for HIPAA. What should be on hand?
    - Are there HIPAA spot checks?
    - Could we get audited out of the blue?
    - Do the feds bother with little offices?
    - What puts us on OCR's radar?
    - Is there a routine HIPAA inspection?
  askedInSpanish:
    - ¿Nos pueden auditar aunque nadie se queje?
    - ¿La OCR hace auditorías de HIPAA al azar?
    - ¿Inspeccionan también a los consultorios pequeños?
  followUps:
    - Could we get audited?
    - Does anyone actually check?
    - Would anyone ever come check?
    - Even if no one turns us in?
  keywords: [compliance review, OCR audit, random audit, audit program, triggers, audit readiness, audit protocol]
  answer: >-
    Yes, HHS may audit or review any covered entity or business associate, of any size, without a
    complaint. It must open a compliance review when a preliminary look at the facts points to a
    possible violation due to willful neglect, and may do so in any other circumstance. Breach
    reports, news stories and referrals from other agencies are typical triggers. The HITECH Act
    also directs HHS to conduct periodic audits, and the Office for Civil Rights publishes its audit
    protocol. There is no routine inspection that every practice goes through. Stay ready by keeping
    your risk analysis, risk management plan, policies, training records, business associate
    agreements and breach log current and easy to find.
  citations: ["160.308", "160.310(a)", "160.310(b)"]

- id: enforcement-retaliation
  question: Can someone be punished for making a HIPAA complaint?
  alsoAsked:
    - Can I be fired for reporting a HIPAA violation?
    - Can we dismiss a patient who reported us to OCR?
    - My hours were cut after I spoke to an investigator. Is that legal?
    - Will my doctor drop me if I complain about privacy?
    - Can we threaten to discipline a worker unless she drops her report to HHS?
    - Can I be punished for refusing to do something that violates HIPAA?
    - May an employer retaliate against a whistleblower?
    - The doctor found out which hygienist called OCR and wants her gone. Can he fire her?
    - A patient turned us in to the feds and has a cleaning next week. Can we cancel on him for good?
    - Ever since I reported our office to HHS, I get all the worst shifts. Is that allowed?
    - My manager said anyone who talks to the investigator can kiss their bonus goodbye. Is that legal?
    - I refused to hand over charts illegally and got written up. Am I protected?
    - Can I get canned for calling OCR?
    - Can we boot a patient who went to HHS?
    - Is payback for a HIPAA complaint illegal?
    - Can we demote whoever reported us?
    - Will I lose my job if I turn them in?
  askedInSpanish:
    - ¿Me pueden despedir por reportar una violación de HIPAA?
    - ¿Podemos dejar de atender a un paciente porque nos denunció?
    - ¿Pueden tomar represalias contra mí por poner una queja?
  followUps:
    - Can they fire me for reporting it?
    - Can we let her go for reporting us?
    - Could I get canned for speaking up?
  keywords: [retaliation, intimidation, whistleblower protection, fired for reporting, harassment, dismiss patient, oppose unlawful practice]
  answer: >-
    No, covered entities and business associates may not fire, threaten, harass or otherwise
    retaliate against anyone for complaining to HHS or taking part in an investigation, review or
    hearing. This protects patients, employees and others alike. It also protects a person who
    opposes a practice they believe in good faith breaks the HIPAA rules, as long as they do so
    reasonably and without improperly disclosing patient information. Covered entities also may not
    retaliate against patients who complain to them directly. Firing someone, cutting hours or
    dismissing a patient because of a complaint is a separate violation. If it happens to you, keep
    records, tell the Office for Civil Rights within 180 days and consider seeing a lawyer.
  citations: ["160.316", "164.530(g)"]

- id: enforcement-informal-resolution
  question: How are HIPAA violations resolved without a fine?
  alsoAsked:
    - What is a resolution agreement?
    - What is a corrective action plan?
    - Will we just get a warning for a first offense?
    - We got a technical assistance letter from OCR. What does it mean?
    - May the Secretary resolve noncompliance by informal means?
    - Can we negotiate a settlement with HHS?
    - How is a settlement different from a civil money penalty?
    - Does every HIPAA violation lead to a fine?
    - If OCR finds a violation, can the case be settled without a penalty?
    - This is our first HIPAA complaint in twenty years. Might we get off with a warning?
    - OCR closed our case with a letter of pointers and no fine. Is that the end?
    - Is a slap on the wrist possible?
    - The investigator offered to close things if we follow a corrective action plan. What is that?
    - The doctor assumes any finding by OCR means writing a big check. Is that so?
    - Our lawyer wants to work out a deal with HHS rather than fight. How do those settlements work?
    - Do first-timers always get fined?
    - Can OCR just tell us to fix it?
    - Could we walk away without paying anything?
    - Can we cut a deal with OCR?
  askedInSpanish:
    - ¿Toda violación de HIPAA termina en multa?
    - ¿Qué es un plan de acción correctiva?
    - ¿Nos dan solo una advertencia si es la primera vez?
  followUps:
    - Is there always a fine?
    - What if it's our first time?
    - Could we just get a warning?
    - Do they always make you pay?
  keywords: [resolution agreement, corrective action plan, settlement, technical assistance, voluntary compliance, informal resolution, warning]
  answer: >-
    Not every HIPAA violation leads to a fine: many are resolved without one. HHS seeks cooperation
    where it can, may offer technical assistance, and may close a case informally once you show that
    you comply or complete a corrective action plan. More serious cases often end in a resolution
    agreement, a negotiated settlement that usually involves a payment and a period of monitoring
    and is made public. HHS does not have to offer an informal route, even for a first offense. If
    the matter is not resolved, you get 30 days from receiving its notice to submit defenses and
    mitigating evidence before it proposes a penalty. Take a technical assistance letter seriously,
    because your response counts in any later case.
  citations: ["160.312(a)", "160.304", "160.416"]

- id: enforcement-penalty-amounts
  question: How much are the fines for violating HIPAA?
  alsoAsked:
    - What are the four penalty tiers?
    - What is the maximum civil money penalty?
    - What could a violation cost our practice?
    - What are the current inflation-adjusted penalty amounts?
    - Is the fine still $100 to $50,000 per violation?
    - What is the smallest fine OCR can impose?
    - How much can a business associate be fined?
    - What are the consequences of not complying with HIPAA?
    - What are the penalties for a HIPAA violation?
    - How much trouble can we get in for breaking HIPAA?
    - What are the civil and criminal penalties?
    - What could a HIPAA violation cost our practice?
    - What are the penalty tiers?
    - The doctor won't take HIPAA seriously until he hears a dollar figure. What are the fines?
    - A salesman told us one slip costs fifty grand. What are the real numbers?
    - I'm making a slide on penalties for our staff meeting. What's the range?
    - We're worried about what the government could charge us for a privacy mistake. How bad can it get?
    - Our old training video says fines start at a hundred dollars. Is that still current?
    - How big are HIPAA fines?
    - Ballpark cost of getting caught?
    - Worst case fine for a dental office?
    - What's a HIPAA ticket run these days?
    - Cheapest and steepest HIPAA penalty?
  askedInSpanish:
    - ¿De cuánto son las multas por violar HIPAA?
    - ¿Cuáles son las sanciones por no cumplir con HIPAA?
    - ¿Cuál es la multa máxima que nos pueden poner?
    - ¿Qué penalidades hay por divulgar información de un paciente?
  followUps:
    - What's the penalty?
    - How much could we be fined?
    - What happens if we don't comply?
    - How much are we talking?
    - What could that cost us?
  keywords: [fines, penalty tiers, civil money penalty, minimum, maximum, inflation adjustment, per violation, 45 CFR part 102]
  answer: >-
    HIPAA fines run from $145 per violation to a cap of $2,190,294 a year for identical violations,
    as adjusted from January 28, 2026. Civil penalties have four tiers. The minimum is $145 if you
    could not reasonably have known, $1,461 for reasonable cause, $14,602 for willful neglect
    corrected within 30 days, and $73,011 for willful neglect left uncorrected. The first three
    tiers go up to $73,011 per violation, and HHS said in 2019 that it would give them lower yearly
    caps. The regulation still prints unadjusted figures, from $100 to $1.5 million. Knowing misuse
    of patient information is also a crime, with up to $250,000 in fines and ten years in prison.
    Florida can add up to $500,000 for late breach notice (as of December 2026).
  citations: ["160.404(b)(2)", "160.404(a)", "160.408"]

- id: enforcement-counting-violations
  question: How are violations counted, and is there a yearly cap on penalties?
  alsoAsked:
    - Is the fine per patient, per record or per incident?
    - Does each day of noncompliance count separately?
    - What is the annual limit for identical violations?
    - Can one breach lead to several penalties?
    - How does the Secretary determine the number of violations?
    - What did the 2019 notice of enforcement discretion change?
    - How do HIPAA fines add up to millions?
    - What is the biggest fine we could get in a single year?
    - One mailing mistake hit 200 patients. Is that one fine or 200?
    - Does the meter run every day we're out of compliance?
  askedInSpanish:
    - ¿Hay un tope anual para las multas de HIPAA?
    - ¿La multa es por paciente o por incidente?
    - ¿Cómo se cuentan las infracciones?
  followUps:
    - Is that per patient?
    - Is there a cap?
  keywords: [per day, per record, continuing violation, annual cap, identical violations, calendar year, 2019 enforcement discretion]
  answer: >-
    The yearly cap on HIPAA civil penalties is $2,190,294 for identical violations, as adjusted from
    January 28, 2026. HHS counts violations according to the duty that was broken. An improper
    disclosure may count once for each person affected, and a continuing failure, such as having no
    risk analysis, counts once for each day. The cap applies separately to each requirement and each
    calendar year, so totals can go higher. In an April 2019 notice, HHS said it would use lower
    yearly caps for the three less serious tiers: $25,000, $100,000 and $250,000 before inflation.
    That is enforcement policy, not regulation. You cannot be penalized under both a specific
    requirement and a more general version in the same subpart.
  citations: ["160.404(b)(2)", "160.406", "160.404(b)(3)"]

- id: enforcement-willful-neglect
  question: What is willful neglect, and how does it differ from reasonable cause?
  alsoAsked:
    - How does HHS decide which penalty tier applies?
    - We did not know about the rule. Is ignorance an excuse?
    - What does reasonable diligence mean in a penalty case?
    - Can we be fined for an unintentional violation?
    - Is ignoring a known problem treated as reckless indifference?
    - What are the levels of culpability under HIPAA?
    - We knew we needed a risk analysis and never did one. Which tier is that?
    - IT warned the doctor about the same hole for three years and he shrugged. Is that willful neglect?
    - Nobody ever told us the rule existed. Does that get us off?
  askedInSpanish:
    - ¿Qué es negligencia deliberada según HIPAA?
    - No sabíamos de la regla, ¿igual nos pueden multar?
    - ¿Cómo deciden el nivel de la sanción?
  followUps:
    - What if we didn't know?
    - What if it wasn't on purpose?
  keywords: [willful neglect, reasonable cause, reasonable diligence, did not know, culpability, reckless indifference, ignorance]
  answer: >-
    Willful neglect means consciously and intentionally failing to comply, or being recklessly
    indifferent to the duty. Ignoring a known serious gap, or never adopting any policies, can
    qualify. Reasonable cause is a step lower: you knew, or with ordinary business care would have
    known, that you were violating a rule, but were not willfully neglectful. The lowest tier is for
    violations that you did not know of and would not have found with that care, so never learning
    the rules is unlikely to get you there. Unintentional violations can still be penalized. With
    willful neglect, HHS must investigate, and penalties per violation are $14,602 to $73,011 if it
    is corrected within 30 days, or $73,011 to $2,190,294 if not, as adjusted from January 28, 2026.
  citations: ["160.401", "160.404(b)(2)", "160.410(c)", "160.306(c)(1)"]

- id: enforcement-penalty-factors
  question: What does HHS consider when setting the size of a penalty?
  alsoAsked:
    - What are the mitigating and aggravating factors?
    - Would a small practice be fined as much as a hospital?
    - What if a fine would put us out of business?
    - Does a clean compliance history help?
    - Does it matter that no patient was harmed?
    - Must the Secretary consider a covered entity's financial condition?
    - How can we argue for a lower fine?
    - We're a one-dentist office barely making payroll. Would HHS take that into account in a fine?
    - Does a spotless record shrink the penalty?
  askedInSpanish:
    - ¿Qué toma en cuenta HHS para fijar la multa?
    - ¿A un consultorio pequeño lo multan igual que a un hospital?
    - ¿Qué pasa si no podemos pagar una sanción tan alta?
  followUps:
    - How do they decide the amount?
    - Is the fine lower for a small office?
  keywords: [mitigating factors, aggravating factors, ability to pay, financial condition, prior history, harm, practice size]
  answer: >-
    HHS sets the size of a penalty, within the range for your tier, by weighing five things that can
    count for or against you. One is the nature and extent of the violation, including how many
    people were affected and for how long. Another is the harm, whether physical, financial, to
    reputation or to someone's ability to get care. The third is your compliance history, including
    how you responded to earlier complaints and technical assistance. The fourth is your financial
    condition, including your size and whether a penalty would threaten your ability to keep
    providing care. The last is anything else that justice requires. Tier minimums run from $145 to
    $73,011, as adjusted from January 28, 2026. You have 30 days from receiving HHS's invitation to
    send evidence on these points.
  citations: ["160.408", "160.404(a)", "160.312(a)(3)(i)"]

- id: enforcement-thirty-day-correction
  question: Can we avoid a penalty by fixing a violation quickly?
  alsoAsked:
    - What is the 30-day cure period?
    - Which affirmative defenses does a covered entity have?
    - We found a compliance gap ourselves. Can we still be fined if we correct it?
    - When does the time to correct a violation start?
    - Can HHS give us longer than 30 days to fix the problem?
    - May the Secretary waive a penalty that is excessive?
    - We missed the correction window. Can the fine be forgiven?
    - We noticed Monday that we were breaking a rule and fixed it Wednesday. Can they still fine us?
    - Does a quick fix get us off the hook?
  askedInSpanish:
    - ¿Podemos evitar la multa si corregimos el problema rápido?
    - ¿Qué es el plazo de 30 días para subsanar una infracción?
    - ¿Nos pueden perdonar la sanción si ya lo arreglamos?
  followUps:
    - What if we fix it right away?
  keywords: [affirmative defense, cure period, 30 days, correct violation, waiver, excessive penalty, self-correction]
  answer: >-
    Fixing a violation within 30 days rules out an HHS penalty, if you establish that it was not due
    to willful neglect. The period begins on the first day you knew, or with reasonable diligence
    would have known, of the violation, which may be well before HHS contacts you. HHS can allow
    more time. If you miss the window and there was no willful neglect, it may still waive all or
    part of a penalty that would be excessive. For willful neglect, correcting within 30 days only
    moves you to a lower tier, with a minimum of $14,602 per violation instead of $73,011, as
    adjusted from January 28, 2026. Keep dated proof of the fix. Correction does not remove any duty
    to give breach notices.
  citations: ["160.410(c)", "160.412", "160.404(b)(2)(iii)"]

- id: enforcement-recognized-security-practices
  question: Does following a recognized cybersecurity framework reduce penalties?
  alsoAsked:
    - What are recognized security practices?
    - Is there a HIPAA safe harbor law for good cybersecurity?
    - What did the 2021 HITECH amendment do?
    - Do we get credit with OCR for using the NIST Cybersecurity Framework?
    - What is 405(d) or HICP?
    - How do we prove twelve months of security practices?
    - Does adopting industry best practices make us immune from fines?
    - Our IT firm says following NIST for a year earns leniency from OCR. Is that true?
    - Any brownie points for using a cybersecurity framework?
  askedInSpanish:
    - ¿Seguir un marco de ciberseguridad reduce las multas?
    - ¿Qué son las prácticas de seguridad reconocidas?
    - ¿La OCR toma en cuenta que usemos el marco de NIST?
  keywords: [recognized security practices, Public Law 116-321, HITECH amendment, 405(d), HICP, NIST CSF, 12 months]
  answer: >-
    Following a recognized framework can reduce the consequences of a Security Rule violation, but
    it gives no immunity. A January 2021 amendment to the HITECH Act (Public Law 116-321) requires
    HHS to consider whether you had recognized security practices in place for at least the previous
    12 months. That can lower a fine, shorten an audit or soften settlement terms. Examples are the
    NIST Cybersecurity Framework and the Health Industry Cybersecurity Practices from the HHS 405(d)
    program, which has a volume for small organizations. This comes from the statute and is in
    addition to the regulation's penalty factors. Adoption is voluntary. Keep dated evidence that
    the practices were really in use.
  citations: ["160.408", "164.306(b)"]

- id: enforcement-time-limit
  question: How far back can HHS go to penalize a violation?
  alsoAsked:
    - What is the statute of limitations for HIPAA violations?
    - Can we be fined for something that happened five years ago?
    - Within what period must the Secretary begin a penalty action?
    - Does an old violation ever expire?
    - How many years can OCR look back?
    - We fixed the problem long ago. Are we still exposed?
    - Does the limit run from the violation or from its discovery?
    - We were sloppy about HIPAA eight years ago but cleaned up long since. Can the feds still fine us?
    - When is an old slip too old to fine?
  askedInSpanish:
    - ¿Cuántos años atrás puede ir HHS para multarnos?
    - ¿Cuándo prescribe una violación de HIPAA?
    - ¿Nos pueden sancionar por algo de hace cinco años?
  followUps:
    - How far back can they go?
  keywords: [statute of limitations, six years, look-back period, old violation, limitations, time-barred]
  answer: >-
    HHS can go back six years: it must begin a civil penalty action, by sending a notice of proposed
    determination, within six years of the violation. The time runs from the violation, not from
    when HHS learned of it. A continuing failure counts as a new violation each day, so a problem
    that began more than six years ago can still be penalized for the days within the period. This
    is different from the 180 days that a person has to file a complaint. Criminal cases and
    lawsuits under state law have their own time limits. Keep your compliance records for at least
    six years so that you can show what you did.
  citations: ["160.414", "160.406", "160.420(a)"]

- id: enforcement-liability-for-agents
  question: Can our practice be fined for what an employee or vendor did?
  alsoAsked:
    - When is a vendor considered our agent?
    - Is a business associate liable for its subcontractor's violation?
    - What is the federal common law of agency?
    - Can HHS penalize both us and our billing company?
    - Are affiliated practices liable for each other's violations?
    - Can we still be fined if the vendor signed a BAA?
    - Is a covered entity liable for a business associate that acts as its agent?
    - An employee broke the rules while doing her job. Is the owner responsible?
    - Our receptionist made the mistake, not the dentist. Does the practice still get the fine?
    - Is the owner on the hook for a staffer's goof?
    - Can the feds fine us when it was the temp's fault?
    - Our nurse ignored the policy she was trained on while sending records. Can HHS still penalize the office?
    - The dentist was on vacation when the front desk slipped up. Can his practice be fined anyway?
    - We direct every step our outside biller takes, and she broke the rules. Could the penalty land on us?
    - Staff messes up, office pays?
    - Can we dodge a fine by blaming the employee?
    - Is the practice liable for a rogue worker?
    - Does the boss answer for my HIPAA mistake?
  askedInSpanish:
    - ¿Pueden multar al consultorio por lo que hizo un empleado?
    - ¿El dueño responde por el error de un proveedor?
    - ¿Nos sancionan a nosotros si la culpa fue de la compañía de facturación?
  followUps:
    - Can we be fined for what they did?
    - Does the office take the hit for her?
    - Even though it was the employee's fault?
  keywords: [vicarious liability, agent, scope of agency, independent contractor, rogue employee, right to control, joint liability]
  answer: >-
    Yes, your practice can be fined for a violation by an employee, or by a vendor that is your
    agent, acting within the scope of their work for you. Business associates answer for their own
    agents in the same way. Not every vendor is an agent. HHS guidance says the main test is whether
    you have the right to direct how it does the work, whatever the contract calls it. A signed
    agreement does not remove this liability. An employee's purely personal misconduct may fall
    outside the scope, but you still answer for your own gaps in training or safeguards. When
    several organizations are responsible, each can be penalized, and members of an affiliated
    covered entity can be jointly liable.
  citations: ["160.402(c)", "160.402(b)"]

- id: enforcement-criminal-penalties
  question: Can someone go to jail for violating HIPAA?
  alsoAsked:
    - What are the criminal penalties for wrongful disclosure?
    - When does the Justice Department prosecute a privacy case?
    - What is the sentence for selling patient information?
    - Can a HIPAA violation be a felony?
    - Is stealing medical records a crime?
    - A coworker has been selling accident patients' names to a lawyer. Could she go to prison?
    - Our trainer said people get locked up over HIPAA. Is that really true?
    - An assistant stole chart details to open credit cards. What criminal charges does HIPAA carry?
    - Someone lied about who he was to get his ex's records from us. Is that a federal crime?
    - A nurse leaked a patient's diagnosis on purpose to hurt him. How much time could she face?
    - Can you do time for HIPAA?
    - Is breaking HIPAA ever criminal?
    - How many years behind bars for selling charts?
    - Do people really get prosecuted over patient privacy?
    - Longest HIPAA prison sentence?
  askedInSpanish:
    - ¿Se puede ir a la cárcel por violar HIPAA?
    - ¿Cuáles son las penas criminales por vender información de pacientes?
    - ¿Es delito robar expedientes médicos?
  followUps:
    - Can you go to jail for that?
    - Could it be a crime?
    - Could anyone go to prison?
    - Is there jail time?
    - Could she get locked up?
    - Is that actually criminal?
  keywords: [criminal penalties, jail, prison, felony, prosecution, false pretenses, personal gain, 1320d-6]
  answer: >-
    Yes, knowingly obtaining or disclosing patient information in violation of HIPAA is a federal
    crime, with up to ten years in prison (42 U.S.C. 1320d-6). The basic offense carries up to one
    year and a $50,000 fine. Under false pretenses, it is five years and $100,000. With intent to
    sell or use the information for commercial advantage, personal gain or malicious harm, it is ten
    years and $250,000. Employees can be charged, and the Department of Justice decides whether to
    prosecute. Honest mistakes are ordinarily civil matters. Civil penalties fall on the practice,
    and run from $145 per violation to $2,190,294 a year for identical violations, as adjusted from
    January 28, 2026. HHS may not add one for an act already punished under that criminal law.
  citations: ["160.410(a)(2)", "160.404(b)(2)", "160.418"]

- id: enforcement-individual-employees
  question: What can happen to an employee personally after a HIPAA violation?
  alsoAsked:
    - Will I have to pay a fine myself if I make a privacy mistake at work?
    - Can a nurse lose her license over HIPAA?
    - Is the office manager or privacy officer personally liable?
    - Does OCR fine individuals or only organizations?
    - What could happen to me if I violated HIPAA on the job?
    - Can a doctor be penalized personally?
    - Are workforce members subject to civil money penalties?
    - Can an employee be held personally responsible for a HIPAA violation?
    - Could I be arrested for an honest mistake with a chart?
    - I'm just the receptionist and I made a privacy slip. Could a fine come out of my pocket?
    - The doctor named me privacy officer and I'm nervous. Am I personally on the hook now?
    - Our hygienist is terrified the board will pull her license over a HIPAA mistake. Could it?
    - I earn seventeen dollars an hour and heard about huge penalties. Do those apply to me?
    - I'm an associate dentist on salary, not an owner. What could happen to me for a violation?
    - Can they come after me personally?
    - Will a HIPAA goof cost me my job?
    - Who pays the fine, me or my boss?
    - Is my nursing license at risk?
    - Can a medical assistant be sued herself over privacy?
  askedInSpanish:
    - ¿Un empleado responde personalmente por una violación de HIPAA?
    - ¿Tengo que pagar yo la multa si cometo un error en el trabajo?
    - ¿Una enfermera puede perder la licencia por HIPAA?
  followUps:
    - Can I get in trouble personally?
    - What happens to the employee?
    - Is it my neck on the line?
    - Would I have to pay it myself?
  keywords: [personal liability, individual employee, lose license, privacy officer liability, board discipline, lose my job]
  answer: >-
    An employee who violates HIPAA can be disciplined, fired or prosecuted, but civil fines fall on
    the covered entity or business associate. Serving as privacy or security officer does not change
    that. A clinician or contractor who is personally the covered entity or business associate, such
    as a sole proprietor, can be fined directly. The employer must apply its sanction policy, which
    can range from retraining to dismissal. A licensing board can impose discipline, a patient may
    sue under state law, and knowingly obtaining or disclosing patient information without
    authorization can be prosecuted as a federal crime, with up to $250,000 in fines and ten years
    in prison in the worst cases. An honest mistake is ordinarily not a crime, but tell your privacy
    officer right away so that the harm can be limited.
  citations: ["160.402(a)", "160.402(c)", "164.530(e)"]

- id: enforcement-patient-lawsuits
  question: Can a patient sue for a HIPAA violation?
  alsoAsked:
    - Is there a private right of action under HIPAA?
    - Can I get money because my doctor disclosed my records?
    - A patient is threatening to take us to court over privacy. Can she?
    - Do I receive any of the fine if OCR penalizes the clinic?
    - How much is my HIPAA case worth?
    - Can we face a class action after a data breach?
    - Should I hire a lawyer over my leaked medical information?
    - A patient is threatening a lawsuit over a privacy mistake. Can she win damages under HIPAA?
    - A man yelled that he'll sue us for HIPAA and own this practice. Can he?
    - We got a lawyer's letter demanding $25,000 for a privacy slip. Does HIPAA give patients damages?
    - A mother says she's taking us to small claims over her son's leaked chart. Is that possible?
    - After our hack, a law firm is advertising for our patients. Could they bring a class action?
    - A woman says our mistake cost her a job and she wants money. Can she go to court?
    - Can we get sued over HIPAA?
    - Patient says see you in court over privacy.
    - Do patients get a payout for violations?
    - Is a HIPAA lawsuit a real thing?
    - Can she sue the dentist for blabbing?
  askedInSpanish:
    - ¿Un paciente nos puede demandar por violar HIPAA?
    - ¿Puedo demandar a mi médico por divulgar mi información?
    - ¿Me dan dinero si multan a la clínica?
  followUps:
    - Can they sue us?
    - Can I sue?
    - Can he take us to court?
    - Could she get money out of us?
  keywords: [sue, lawsuit, private right of action, damages, compensation, class action, negligence, invasion of privacy]
  answer: >-
    Patients cannot sue under HIPAA itself, but they may be able to sue under state law. Courts have
    consistently held that HIPAA creates no private right of action. The remedy it offers is a
    complaint to the HHS Office for Civil Rights, generally within 180 days. Any penalty goes to the
    government, and a complaint awards no damages. A state lawsuit can be for negligence, breach of
    confidentiality or invasion of privacy, including a class action, and some courts look to HIPAA
    as the standard of care. Those claims and their deadlines vary by state, so talk to a lawyer. A
    practice threatened with a suit should tell its insurer.
  citations: ["160.306(a)", "160.418"]

- id: enforcement-proposed-penalty-notice
  question: We received a notice of proposed determination. How do we contest the penalty?
  alsoAsked:
    - How long do we have to request a hearing on a HIPAA fine?
    - Can we challenge a penalty from OCR?
    - What must a respondent's request for hearing contain?
    - What happens if we miss the 90-day deadline?
    - What does HHS have to tell us before imposing a fine?
    - We disagree with the proposed fine. What is the first step?
    - Does the hearing request have to go by certified mail?
    - A certified letter says HHS plans to fine us $80,000. How do we fight it?
    - How many days to push back on a proposed fine?
  askedInSpanish:
    - Recibimos un aviso de multa propuesta, ¿cómo la impugnamos?
    - ¿Cuánto tiempo hay para pedir una audiencia por una sanción de HIPAA?
    - No estamos de acuerdo con la multa de la OCR, ¿qué hacemos?
  followUps:
    - Can we fight the fine?
  keywords: [notice of proposed determination, request a hearing, 90 days, contest penalty, certified mail, respondent, dispute fine]
  answer: >-
    To contest a proposed penalty, mail a request for a hearing within 90 days after you receive the
    notice. Receipt is presumed five days after the notice's date. The notice sets out the findings,
    the amount, the reasons and the address to use. Your request must be in writing, signed by you
    or your attorney, and sent by certified mail with return receipt requested. It must admit, deny
    or explain each finding you know about, and state your defenses and the factual and legal
    grounds for opposing the penalty. If you miss the deadline and have not settled, HHS imposes the
    penalty and you lose the right to appeal. Get a lawyer promptly. Settlement remains possible.
  citations: ["160.504(b)", "160.504(c)", "160.420(a)", "160.422"]

- id: enforcement-hearing-process
  question: What happens at a HIPAA penalty hearing?
  alsoAsked:
    - Who has the burden of proof before the administrative law judge?
    - Can we call witnesses and cross-examine at the hearing?
    - Are depositions and other discovery allowed in an ALJ case?
    - Is the hearing open to the public?
    - Can the judge raise the fine?
    - When must the parties exchange exhibits and witness lists?
    - How soon does the ALJ issue a decision?
    - Is there a jury when we fight an OCR penalty?
    - Our dentist is going before a judge over the OCR fine. What will that day look like?
    - Can our staff testify at the penalty hearing?
  askedInSpanish:
    - ¿Cómo es una audiencia por una multa de HIPAA?
    - ¿Podemos llevar testigos ante el juez administrativo?
    - ¿Quién tiene la carga de la prueba en la vista?
  followUps:
    - What happens at the hearing?
  keywords: [administrative law judge, ALJ, hearing, discovery, witnesses, preponderance of the evidence, exhibits, ALJ decision]
  answer: >-
    At a HIPAA penalty hearing, an administrative law judge hears the case without a jury, normally
    in public. You may have a lawyer, request documents, present evidence and cross-examine
    witnesses, but depositions and written interrogatories are not available. Witness lists and
    exhibits are generally exchanged 15 to 60 days beforehand. HHS must prove the violation and any
    aggravating factors. You must prove your defenses, any challenge to the amount or claim to a
    waiver, and your compliance with the breach notification rules. The standard is more likely than
    not. The judge may affirm, reduce or increase the penalty. The decision is due within 60 days
    after the time for post-hearing briefs ends, though the judge can set a new date.
  citations: ["160.534", "160.506(a)", "160.546", "160.518(a)"]

- id: enforcement-appeals
  question: Can we appeal a judge's decision on a HIPAA penalty?
  alsoAsked:
    - What is the deadline to appeal to the Departmental Appeals Board?
    - We lost our hearing. What comes next?
    - May a respondent seek judicial review of a civil money penalty?
    - Can we take HHS to federal court over the fine?
    - Do we have to pay while the appeal is pending?
    - Can the Board reconsider its ruling?
    - Can we raise new arguments on appeal?
    - The judge sided with HHS and upheld our fine. Is there anywhere left to go?
    - Lost before the ALJ, can we go higher?
  askedInSpanish:
    - ¿Podemos apelar la decisión del juez sobre una multa de HIPAA?
    - Perdimos la audiencia, ¿qué sigue?
    - ¿Cuál es el plazo para apelar la sanción?
  followUps:
    - Can we appeal the ruling?
    - What if we lose the hearing?
  keywords: [appeal, Departmental Appeals Board, judicial review, Court of Appeals, stay, bond, reconsideration, notice of appeal]
  answer: >-
    Either side may appeal a judge's decision on a HIPAA penalty within 30 days after it is served,
    by filing a notice and brief with the HHS Departmental Appeals Board. For good cause, the Board
    can add up to 30 days if you ask within the first 30. It generally will not consider issues you
    could have raised earlier, and it may decline review or affirm, increase, reduce, reverse or
    send back the penalty. Its decision ordinarily becomes final 60 days after service, and you may
    seek reconsideration before then. You have 60 days from the final decision to petition a U.S.
    Court of Appeals. You can ask to pause payment during court review, but must post a bond or
    other security.
  citations: ["160.548(a)", "160.548(k)", "160.548(j)", "160.550"]

- id: enforcement-final-penalty-consequences
  question: What happens once a HIPAA penalty becomes final?
  alsoAsked:
    - How does HHS collect a fine that we do not pay?
    - Can a penalty be taken out of our Medicare payments?
    - Will the licensing board be told about our HIPAA fine?
    - Must the Secretary notify the public of a civil money penalty?
    - Can we be penalized under state law for the same conduct?
    - Will our name be published if we are fined?
    - Can we still argue our case when the government sues to collect?
    - The fine is final and the doctor refuses to write the check. What can the government do?
    - Will the dental board hear that we were fined?
  askedInSpanish:
    - ¿Qué pasa cuando una multa de HIPAA queda firme?
    - ¿Pueden descontar la sanción de nuestros pagos de Medicare?
    - ¿Le avisan a la junta de licencias si nos multan?
  followUps:
    - What if we don't pay the fine?
  keywords: [collection, unpaid penalty, offset, Medicare payments, public notice, licensing board, penalty not exclusive]
  answer: >-
    Once a HIPAA penalty is final, HHS collects it and makes it public. It can sue in federal
    district court, or deduct the amount from money that the federal government or a state agency
    owes you, which can include Medicare or Medicaid payments. In a collection suit you cannot raise
    arguments that you made, or could have made, at a hearing or on appeal. HHS must also announce
    the penalty and the reason for it to the public and to the appropriate licensing agency, medical
    or professional organization, state health care program agency and quality review organization.
    With narrow exceptions, a HIPAA penalty comes on top of any other penalty that the law provides,
    including under state law.
  citations: ["160.424", "160.426", "160.418"]
