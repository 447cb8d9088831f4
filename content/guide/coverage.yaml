- id: who-must-follow-hipaa
  question: Who has to follow HIPAA?
  alsoAsked:
    - What is a covered entity?
    - Who does HIPAA apply to?
    - What are the three types of covered entities?
    - Which organizations must comply with the privacy standards?
    - Does every business that has health information fall under HIPAA?
    - Who is legally required to keep my medical information private?
    - Who is not bound by HIPAA?
    - What kinds of companies are regulated?
    - We argued at lunch about whether HIPAA binds everybody or only health care. Who is it for?
    - Covered entity, meaning what?
    - Who's actually on the hook for HIPAA?
  askedInSpanish:
    - ¿Quién tiene que cumplir con HIPAA?
    - ¿Qué es una entidad cubierta?
    - ¿A quiénes les aplica la ley HIPAA?
  followUps:
    - Who does it apply to?
  keywords: [covered entity, applicability, who must comply, regulated entity, three types, scope]
  answer: >-
    HIPAA applies to health plans, health care clearinghouses, providers that conduct standard
    insurance transactions electronically, and the business associates of all three. The first three
    are called covered entities. Sending claims or checking eligibility electronically is enough, so
    they include most doctors, dentists, hospitals and pharmacies. Business associates are outside
    people and companies that handle patient information for a covered entity, such as billing
    services and software hosts, together with their subcontractors. Holding health information is
    not enough by itself. Employers acting as employers, life insurers, most schools, most consumer
    apps and private individuals are outside HIPAA, although other laws may bind them.
  citations: ["160.102(a)", "160.103", "160.102(b)", "164.104"]

- id: is-my-practice-covered
  question: Is my practice a covered entity?
  alsoAsked:
    - Does HIPAA apply to dentists?
    - Are chiropractors, optometrists and physical therapists covered?
    - I'm a counselor in private practice. Am I subject to HIPAA?
    - When is a health care provider a covered entity?
    - Do pharmacies and nursing homes have to comply?
    - How do I find out whether our clinic falls under the rules?
    - Is a home health or ambulance service covered?
    - We take insurance. Does that put us under HIPAA?
    - Who qualifies as a health care provider?
    - I run a one-person chiropractic, therapy or optometry office. Does HIPAA apply to me?
    - Does a dental office have to follow HIPAA?
    - Our orthodontist says HIPAA is for medical doctors only, though we e-file claims. Are we covered?
    - I'm opening a podiatry office and will bill Medicare online. Do I fall under HIPAA?
    - We're a nonprofit clinic that sends Medicaid claims electronically. Does the law reach us?
    - Most of our patients pay cash, but we submit some to Delta online. Does HIPAA cover all of them?
    - A form asks whether our speech therapy practice is a covered entity. How do I answer?
    - Are we even under HIPAA?
    - Does HIPAA apply to eye doctors?
    - Is an urgent care a covered entity?
    - Do oral surgeons have to follow it?
    - We bill insurance, so we're covered?
  askedInSpanish:
    - ¿Mi consultorio es una entidad cubierta?
    - ¿HIPAA aplica a los dentistas?
    - Aceptamos seguros, ¿tenemos que cumplir con HIPAA?
  followUps:
    - Does it apply to us?
    - Does that go for dentists too?
    - Are we even covered by that?
    - Chiropractors too?
  keywords: [covered provider, dentist, chiropractor, therapist, pharmacy, optometrist, nursing home, coverage test, takes insurance]
  answer: >-
    Your practice is covered by HIPAA if it provides health care and bills insurance or checks
    eligibility electronically, as most medical and dental offices do. There are two tests. First,
    it provides, bills for or is paid for health care as a normal part of its business. Physicians,
    dentists, therapists, chiropractors, optometrists, pharmacies, labs, nursing homes and ambulance
    services all do. Second, it sends health information electronically in a transaction for which
    HHS has set a standard, such as a claim, an eligibility check or a prior authorization request.
    Transactions that a billing service sends for you count. Specialty, size and nonprofit status
    make no difference. Once you are a covered entity, HIPAA protects the information of all your
    patients, including those who pay cash.
  citations: ["160.102(a)(3)", "160.103", "164.104(a)(3)"]

- id: transactions-that-trigger-coverage
  question: Which electronic transactions make a provider subject to HIPAA?
  alsoAsked:
    - What is a covered transaction?
    - Does using email or an EHR make me a covered entity?
    - Does checking eligibility online trigger HIPAA?
    - What are the standard transactions?
    - We mail paper claims and fax the rest. Are we covered?
    - If my billing service files the claims electronically, does that count as me?
    - Does taking credit cards bring us under the rules?
    - Can we avoid being covered by having a clearinghouse transmit for us?
    - We mail all our claims, but I look up benefits on Availity. Does that put us under HIPAA?
    - Does just having computer charts make us covered?
  askedInSpanish:
    - ¿Qué transacciones electrónicas hacen que aplique HIPAA?
    - ¿Verificar el seguro por internet nos convierte en entidad cubierta?
    - Mandamos los reclamos en papel, ¿nos aplica la ley?
  followUps:
    - What if we only send paper claims?
  keywords: [standard transactions, covered transaction, electronic claims, eligibility inquiry, remittance advice, EDI, paper claims, trigger]
  answer: >-
    A provider becomes covered by electronically conducting one of the insurance transactions for
    which HHS has adopted a standard. The common ones are claims, eligibility checks, claim status
    inquiries, referral and prior authorization requests, payment and remittance advice, and
    coordination of benefits. According to HHS guidance, it counts when a billing service or
    clearinghouse does this on your behalf. Keeping electronic charts, emailing patients or
    accepting credit cards does not by itself make you a covered entity. Neither do mailed claims,
    voice calls or paper-to-paper faxes. Before concluding that you are outside HIPAA, ask your
    staff and biller whether anyone uses an insurer's online portal for these tasks.
  citations: ["160.103", "160.102(a)(3)"]

- id: cash-only-providers
  question: Does HIPAA apply to a cash-only practice?
  alsoAsked:
    - We don't accept insurance. Do we have to follow HIPAA?
    - Is a direct primary care or concierge office a covered entity?
    - I'm a private-pay therapist who hands out superbills. Am I covered?
    - Is a free clinic that never bills subject to the rules?
    - My doctor only takes cash. Are my records protected?
    - Must a provider who conducts no electronic transactions comply?
    - Are out-of-network providers exempt?
    - Does a self-pay med spa fall under HIPAA?
    - Our doctor dropped all insurance and charges a monthly membership. Does HIPAA still apply?
    - We do Botox and fillers, and everyone pays by card. Are we under HIPAA?
    - Patients pay us up front and send the receipt to their plan themselves. Are we covered?
    - I'm starting a fee-for-service dental office that will never file a claim. Do I need to follow HIPAA?
    - We're self-pay, except that we e-file for a couple of longtime patients. Does that matter?
    - No insurance, no HIPAA?
    - Is a cash IV drip bar covered?
    - Does a self-pay weight loss clinic count?
    - Boutique practice, never bills plans. Exempt?
    - Do superbills put us under HIPAA?
  askedInSpanish:
    - ¿HIPAA aplica si solo cobramos en efectivo?
    - No aceptamos seguro, ¿tenemos que cumplir con HIPAA?
    - ¿Un med spa que no factura a aseguradoras es entidad cubierta?
  followUps:
    - What if we don't take insurance?
    - What if everyone pays out of pocket?
    - Even if we never file claims?
  keywords: [cash only, private pay, no insurance, direct primary care, concierge, superbill, free clinic, med spa, out of network]
  answer: >-
    A cash-only practice is outside HIPAA as long as it never conducts standard insurance
    transactions electronically, directly or through someone else. That can describe a cash-only
    therapist, a direct primary care office, a med spa or a free clinic. Handing patients a
    superbill to submit themselves does not change this. But sending electronic claims or
    eligibility checks for even a few patients, in network or out, makes the whole practice a
    covered entity. You could also be a business associate through work you do for a covered entity.
    State confidentiality and breach laws, licensing rules and your own privacy promises apply
    either way, so many such practices follow HIPAA voluntarily.
  citations: ["160.102(a)(3)", "160.103"]

- id: what-is-a-health-plan
  question: What counts as a health plan under HIPAA?
  alsoAsked:
    - Do health insurance companies have to follow HIPAA?
    - Are Medicare and Medicaid covered entities?
    - Is my dental or vision insurer bound by the privacy rules?
    - Does HIPAA apply to HMOs?
    - Which payers are covered?
    - Is long-term care insurance subject to the Privacy Rule?
    - Are TRICARE and veterans' health programs included?
    - How does the regulation define a health plan?
    - Does Delta Dental have to follow HIPAA like we do?
    - Is a Medicare Advantage company a covered entity?
  askedInSpanish:
    - ¿Qué es un plan de salud según HIPAA?
    - ¿Las aseguradoras médicas tienen que cumplir con HIPAA?
    - ¿Medicare y Medicaid son entidades cubiertas?
  followUps:
    - Does it apply to health insurers too?
  keywords: [health plan, health insurer, HMO, Medicare, Medicaid, payer, dental plan, long-term care insurance, TRICARE]
  answer: >-
    A health plan is coverage, for one person or a group, that supplies medical care or pays for it.
    Every health plan is a covered entity. The term includes health, dental and vision insurers,
    HMOs, most employer group health plans, Medicare, Medicare Advantage, Part D and Medigap plans,
    Medicaid, state children's health plans, military and veterans' health programs, and most
    long-term care insurers. Unlike a provider, a plan is covered whether or not it does business
    electronically. Life, disability income, auto, liability and workers' compensation coverage are
    left out. So is an employer plan with fewer than 50 participants that the employer administers
    entirely by itself.
  citations: ["160.103", "160.102(a)(1)"]

- id: insurers-outside-hipaa
  question: Does HIPAA apply to life, disability, auto or workers' compensation insurers?
  alsoAsked:
    - Is a life insurance company a covered entity?
    - Are workers' comp carriers bound by the Privacy Rule?
    - My car insurer has my medical bills. Does HIPAA protect them?
    - Which types of insurance are not health plans?
    - What are excepted benefits?
    - Does a disability carrier have to follow HIPAA?
    - Is casualty or liability coverage regulated because it pays for medical care?
    - Can I file a HIPAA complaint against an accident insurer?
    - The Geico adjuster says HIPAA doesn't bind her company. Is that true?
    - Is a workers' comp insurer under HIPAA itself?
  askedInSpanish:
    - ¿HIPAA aplica a los seguros de vida o de auto?
    - ¿La aseguradora de compensación laboral tiene que cumplir con HIPAA?
    - ¿El seguro de incapacidad es una entidad cubierta?
  followUps:
    - Does it apply to life insurers?
  keywords: [life insurer, disability insurer, auto insurer, workers compensation carrier, excepted benefits, liability insurance, casualty]
  answer: >-
    No, HIPAA does not apply to life, disability income, accident-only, auto, liability or workers'
    compensation insurers for those lines of coverage, even when they pay medical bills. What they
    do with health information is governed mainly by state insurance and privacy law. A company that
    also sells health insurance is covered for that business. Your practice, however, remains bound
    by HIPAA when it releases records to these insurers. A life insurer or disability insurer
    reviewing an application normally needs the patient's signed authorization. Billing an insurer
    for care you provided, and disclosures that workers' compensation law authorizes, can proceed
    under their own HIPAA permissions.
  citations: ["160.103", "164.508(a)(1)", "164.512(l)"]

- id: what-is-a-clearinghouse
  question: What is a health care clearinghouse?
  alsoAsked:
    - Is the company that routes our claims a covered entity?
    - What does a clearinghouse do?
    - Is a billing service considered a clearinghouse?
    - Which privacy requirements apply to clearinghouses?
    - We reformat claims for providers. What are we under HIPAA?
    - Does a claims switch need its own privacy notice?
    - Do we need an agreement with our claims clearinghouse?
    - Are repricing companies covered?
    - Our claims pass through DentalXChange on the way to insurers. What is that kind of company under HIPAA?
    - Clearinghouse, what's that?
  askedInSpanish:
    - ¿Qué es un clearinghouse de salud?
    - ¿La cámara de compensación que procesa nuestros reclamos es entidad cubierta?
    - ¿Qué hace el intermediario que convierte las reclamaciones electrónicas?
  followUps:
    - What about our clearinghouse?
  keywords: [clearinghouse, claims routing, repricing company, switch, nonstandard format, claims translation]
  answer: >-
    A health care clearinghouse converts health information from a nonstandard format into HIPAA's
    standard transactions, or back again, for another organization. The company that turns your
    billing data into electronic claims is the usual example, and a billing service or repricer
    qualifies if it does this conversion. A clearinghouse is a covered entity. When it works for
    your practice it is also your business associate, so you need a business associate agreement
    with it. In that role it may use information only as the agreement allows, and only part of the
    Privacy Rule applies to it. For instance, it need not issue a privacy notice.
  citations: ["160.103", "164.500(b)", "160.102(a)(2)"]

- id: employers-and-hipaa
  question: Does HIPAA apply to employers?
  alsoAsked:
    - My manager told coworkers about my illness. Is that a HIPAA violation?
    - Is HR bound by HIPAA?
    - Does the Privacy Rule protect medical information in my personnel file?
    - Is an employer a covered entity?
    - Are FMLA forms at work covered?
    - Does HIPAA protect me in the workplace?
    - Is it a HIPAA violation for my boss to ask for a doctor's note?
    - Does HIPAA stop my job from asking why I called in sick?
    - My assistant called out sick and says asking for a note violates HIPAA. Does it?
    - Can my boss ask what's wrong with me, or is that HIPAA?
    - I told my supervisor I'm pregnant and she told everyone. Is that HIPAA?
  askedInSpanish:
    - ¿HIPAA aplica a los empleadores?
    - ¿Mi jefe viola HIPAA si me pide una nota del médico?
    - Mi supervisor les contó a todos de mi enfermedad, ¿es una violación de HIPAA?
  followUps:
    - Does it apply to my boss?
  keywords: [employer, boss, HR, doctor's note, sick leave, workplace, FMLA, ADA, supervisor]
  answer: >-
    No, HIPAA does not apply to employers acting as employers. Your employer may ask you for a
    doctor's note or leave paperwork without violating it, and a manager who repeats something you
    said about your health is not breaking HIPAA. Other laws may help: the Americans with
    Disabilities Act limits medical questions and requires covered employers to keep employee
    medical information confidential, and state law may add more. HIPAA does bind your doctor, who
    generally needs your written authorization to give your employer information, with narrow
    exceptions such as workers' compensation. It also binds your employer's health plan, which may
    not hand over your information for job decisions.
  citations: ["160.103", "160.102(a)", "164.504(f)(3)(iv)"]

- id: own-employees-health-records
  question: Are our own employees' health records covered by HIPAA?
  alsoAsked:
    - One of our staff is also a patient. Which rules apply?
    - Are employment records held by a covered entity PHI?
    - Is a nurse's TB test in her HR file protected health information?
    - Can we check an employee's chart to see if she was really sick?
    - I work at the clinic where I'm treated. Can my supervisor read my record?
    - Do staff immunization records fall under the Privacy Rule?
    - Should personnel files be kept apart from medical charts?
    - Is a drug screen result we hold as the employer PHI?
    - Our receptionist called in sick and she's also our patient. May I peek at her chart to check?
    - I keep the staff's hepatitis B records in my desk. Does HIPAA cover those?
    - Our hygienist brought a surgeon's note for her leave. Is that PHI once it's in her personnel folder?
    - The doctor treated our assistant and wants her results copied to her HR file. Is that okay?
    - We're deciding on a promotion and the candidate is a patient here. Can we consider her chart?
    - Are staff sick notes under HIPAA?
    - "New hire's drug test: PHI or HR?"
    - We treat our own employees. Which rules?
    - Can staff flu shot forms go in personnel files?
    - Can the boss read my chart if I work here?
  askedInSpanish:
    - ¿Los récords de salud de nuestros empleados están cubiertos por HIPAA?
    - Una empleada también es paciente, ¿qué reglas aplican?
    - ¿Podemos mirar el expediente de un empleado para ver si de verdad estaba enfermo?
  followUps:
    - What if the patient is also an employee?
    - What if she works here too?
    - And the stuff in her HR folder?
  keywords: [employment records, employee as patient, personnel file, staff health records, HR file, role as employer]
  answer: >-
    An employee's personnel file is not covered by HIPAA, but their chart as your patient is. Sick
    notes, leave forms, and vaccination or drug screen results in a personnel file are employment
    records, which fall under employment laws such as the Americans with Disabilities Act. A
    supervisor may not open the employee's patient chart to check on an absence or make a job
    decision, and moving results into the personnel file generally takes the employee's written
    authorization. Keep the two sets of records apart, and limit who can view coworkers' charts.
  citations: ["160.103", "164.502(a)", "164.508(a)(1)"]

- id: schools-and-ferpa
  question: Does HIPAA apply to schools and student health records?
  alsoAsked:
    - Are the school nurse's files covered by HIPAA or FERPA?
    - What is the difference between FERPA and HIPAA?
    - Is a college health center subject to the Privacy Rule?
    - My child's teacher shared his diagnosis. Is that a HIPAA violation?
    - Is an elementary school a covered entity?
    - Our district bills Medicaid for therapy. Which law governs the records?
    - Does a daycare have to follow HIPAA?
    - Are university counseling records PHI?
    - The school nurse says she follows FERPA, not HIPAA. Is that right?
    - Is a preschool bound by HIPAA?
  askedInSpanish:
    - ¿HIPAA aplica a las escuelas?
    - ¿Los récords de la enfermera escolar van por HIPAA o por FERPA?
    - La maestra contó el diagnóstico de mi hijo, ¿es una violación de HIPAA?
  followUps:
    - Does it apply to schools?
  keywords: [school, FERPA, school nurse, student records, education records, college health center, university, daycare]
  answer: >-
    HIPAA usually does not apply to schools: student health records at public schools and most
    colleges fall under FERPA, the federal education privacy law. HIPAA's definition of protected
    health information excludes FERPA education records and college students' treatment records,
    even if the school bills Medicaid electronically. Most schools and daycare centers are not
    covered entities in any case. HIPAA can apply to a private school outside FERPA that provides
    care and bills electronically, to a campus clinic's nonstudent patients, and to a university
    hospital. An outside practice's own chart on a student remains under HIPAA, while the copy
    placed in a FERPA school's file falls under FERPA.
  citations: ["160.103", "160.102(a)(3)"]

- id: health-apps-and-wearables
  question: Does HIPAA cover health apps, fitness trackers and home DNA kits?
  alsoAsked:
    - Is the data on my smartwatch protected?
    - Does my period tracking app have to follow HIPAA?
    - Are consumer genetic testing companies covered entities?
    - We're building a wellness app. Does HIPAA apply to us?
    - When is an app developer a business associate?
    - Is a personal health record that I signed up for myself covered?
    - Can a diet app sell what I enter?
    - If we recommend an app to patients, does it come under the rules?
    - Our doctor tells patients to try MyFitnessPal. Does that pull the app under HIPAA?
    - Is Fitbit or 23andMe covered?
  askedInSpanish:
    - ¿HIPAA cubre las aplicaciones de salud?
    - ¿Los datos de mi reloj inteligente están protegidos?
    - ¿Las pruebas caseras de ADN caen bajo HIPAA?
  followUps:
    - Does it cover apps?
  keywords: [health app, fitness tracker, wearable, period tracker, direct to consumer, app developer, FTC, personal health record, DNA kit]
  answer: >-
    Most apps, wearables and home DNA kits that people choose for themselves are not covered by
    HIPAA, however sensitive the data. HIPAA applies when the company is itself a covered provider
    or plan, or when it handles the information on behalf of one. A portal or monitoring app that a
    practice contracts for is therefore covered, and its developer needs a business associate
    agreement. HHS guidance says that merely recommending an app does not create that relationship.
    Consumer products may instead fall under the Federal Trade Commission Act, the FTC's Health
    Breach Notification Rule and state privacy laws. Read an app's privacy policy before using it.
  citations: ["160.103", "160.102"]

- id: private-individuals-and-media
  question: Can a friend, relative or reporter violate HIPAA?
  alsoAsked:
    - My ex told people about my diagnosis. Is that against HIPAA?
    - Does HIPAA apply to ordinary people?
    - Are journalists bound by the Privacy Rule?
    - Another patient repeated what he saw in the waiting room. Did he break the law?
    - Are police officers covered entities?
    - Does HIPAA stop me from talking about my own medical condition?
    - A neighbor posted about my surgery online. Is that a HIPAA violation?
    - A woman recognized her neighbor in our lobby and told the whole street. Did she violate HIPAA?
    - Is Channel 7 itself bound by HIPAA?
  askedInSpanish:
    - ¿Un amigo o un familiar puede violar HIPAA?
    - Mi ex le contó a la gente mi diagnóstico, ¿eso va contra HIPAA?
    - ¿HIPAA aplica a los periodistas o a personas particulares?
  keywords: [private individual, friend, ex-spouse, neighbor, journalist, church, general public, gossip by non-staff]
  answer: >-
    No, the HIPAA rules do not bind friends, relatives, neighbors, other patients, churches, police
    or reporters who pass along health information. They apply to covered providers, health plans,
    clearinghouses and their business associates. You are also free to share your own information
    with anyone. It is different if the person learned the information by working for one of those
    organizations: that can be a violation, and you can complain to the organization or the HHS
    Office for Civil Rights. Knowingly obtaining records from a covered entity without authorization
    can also be a federal crime. For other situations, ask a lawyer about your state's privacy laws.
  citations: ["160.102(a)", "160.102(b)", "160.103"]

- id: asking-about-health-or-vaccination
  question: Is it a HIPAA violation for a business to ask about my health or vaccination status?
  alsoAsked:
    - Is it illegal under HIPAA to ask someone a medical question?
    - Does the Privacy Rule prohibit requiring proof of vaccination?
    - My landlord asked about my disability. Does HIPAA stop that?
    - Does a store or restaurant break HIPAA by asking if I'm vaccinated?
    - Does HIPAA stop an airline from asking about my condition?
    - Does HIPAA bar a venue from asking to see my COVID test?
    - Is it a violation to ask visitors whether they've had their shots?
    - A visitor said it's against HIPAA for us to ask whether he had a flu shot. Is it?
    - Can a cruise line ask about my shots?
  askedInSpanish:
    - ¿Es una violación de HIPAA que un negocio me pregunte si estoy vacunado?
    - ¿HIPAA prohíbe pedir la tarjeta de vacunación?
    - ¿Es ilegal por HIPAA que me pregunten por mi salud?
  keywords: [vaccination status, vaccine card, asking health questions, proof of vaccination, store, landlord, COVID, HIPAA myth]
  answer: >-
    No, it is not a HIPAA violation for a business to ask about your health or vaccination status.
    The law controls how covered providers, health plans, clearinghouses and their vendors use and
    share the information they hold. It does not apply to stores, restaurants, airlines or
    landlords, and HHS guidance confirms that it does not stop anyone, even a clinic, from asking
    whether you are vaccinated. Whether to answer is your choice, but HIPAA does not shield you from
    the consequences of declining. Disability, housing, employment and state laws may limit some
    questions. Your doctor, on the other hand, generally needs your authorization to give the answer
    to such a business.
  citations: ["160.102(a)", "164.502(a)"]

- id: wellness-businesses-and-vets
  question: Does HIPAA apply to gyms, coaches, massage therapists or veterinarians?
  alsoAsked:
    - Is a personal trainer a covered entity?
    - I'm a health coach. Do I need to comply?
    - Are my pet's vet records protected by HIPAA?
    - Our spa collects a medical history form. Does that put us under the rules?
    - Do nutritionists have to follow the Privacy Rule?
    - Is a yoga studio regulated because it knows about client injuries?
    - Does a tattoo shop or salon fall under HIPAA?
    - Are life coaches bound by medical privacy law?
    - The Pilates studio next door collects injury forms. Do they fall under HIPAA?
    - Is my dog's vet under HIPAA?
  askedInSpanish:
    - ¿HIPAA aplica a gimnasios o masajistas?
    - ¿Los récords del veterinario están protegidos por HIPAA?
    - Soy coach de salud, ¿tengo que cumplir con la ley?
  keywords: [gym, personal trainer, health coach, massage therapist, nutritionist, veterinarian, pet records, salon, wellness business]
  answer: >-
    HIPAA usually does not apply to gyms, coaches, salons and similar businesses, even if they
    collect health histories. A massage therapist or nutritionist may count as a health care
    provider, but becomes a covered entity only by conducting standard insurance transactions
    electronically, such as billing a health plan. A wellness business can also become a business
    associate if it handles identifiable information on behalf of a health plan or practice.
    Veterinary records are not covered, because HIPAA concerns the health of people. Being outside
    HIPAA does not mean anything goes: state privacy laws, licensing rules and the promises you make
    to clients still apply.
  citations: ["160.103", "160.102(a)(3)"]

- id: government-agencies-coverage
  question: Does HIPAA apply to government agencies and programs?
  alsoAsked:
    - Is the county health department a covered entity?
    - Must state and local agencies comply with the Privacy Rule?
    - Is a fire department's ambulance service covered?
    - Do courts and child protective services have to follow HIPAA?
    - Are public clinics exempt?
    - Is a grant program that funds care considered a health plan?
    - Does the Social Security office fall under HIPAA?
    - Is a city or county bound by these rules?
    - The DCF caseworker says her agency isn't under HIPAA. Can that be right?
    - Does a county-run clinic have to follow HIPAA?
  askedInSpanish:
    - ¿HIPAA aplica a las agencias del gobierno?
    - ¿El departamento de salud del condado es una entidad cubierta?
    - ¿Las clínicas públicas tienen que cumplir con HIPAA?
  keywords: [government agency, health department, county, public clinic, fire department, government-funded program, public sector]
  answer: >-
    A government body is covered by HIPAA when it acts as a health plan, a clearinghouse, or a
    provider that conducts standard transactions electronically. Medicare, Medicaid and a county
    clinic or ambulance service that bills electronically all qualify. Courts, police, child
    protection agencies and the Social Security Administration generally do not. Apart from the
    programs that the rule names, a government program is not a health plan if its main purpose is
    something other than health care, or if it mainly delivers care directly or funds it through
    grants. An agency with mixed functions may designate itself a hybrid entity, confining most
    HIPAA duties to its health care components.
  citations: ["160.103", "160.102(a)", "164.105(a)"]

- id: hybrid-entity
  question: What is a hybrid entity?
  alsoAsked:
    - Only part of our organization provides health care. Does HIPAA cover all of it?
    - What is a health care component?
    - Can a university limit HIPAA to its clinic?
    - Our grocery store has a pharmacy. Is the whole store covered?
    - How do we designate ourselves as hybrid?
    - May our clinic division share records with other departments?
    - Can a nonprofit with one billing program carve out the rest?
    - What firewall is needed between covered and non-covered functions?
    - Our charity runs a food bank and one small clinic that bills. Can HIPAA cover just the clinic?
    - Hybrid entity, meaning what?
  askedInSpanish:
    - ¿Qué es una entidad híbrida?
    - Solo una parte de nuestra organización da atención médica, ¿HIPAA cubre todo?
    - ¿Cómo se designa un componente de salud?
  keywords: [hybrid entity, health care component, designation, non-covered functions, carve out, departments, in-store pharmacy]
  answer: >-
    A hybrid entity is a single legal entity that does both HIPAA-covered and other work and has
    formally designated its health care components. Examples are a university with a clinic or a
    store with a pharmacy. Most HIPAA duties then apply only to those components. Without the
    designation, the whole organization is covered. You must include every unit that would be a
    covered entity or business associate if it stood alone. Those units must treat the rest of the
    organization as an outsider when sharing patient information, and the organization as a whole
    remains answerable for compliance. Keep the written designation for six years after it last
    applies.
  citations: ["164.105(a)", "164.103", "164.105(a)(2)(iii)(D)", "164.105(c)"]

- id: affiliated-covered-entity
  question: What is an affiliated covered entity?
  alsoAsked:
    - Can practices with the same owner act as one for HIPAA?
    - We own three offices under separate LLCs. Can they share one compliance program?
    - What does ACE mean?
    - What counts as common ownership or control?
    - May legally separate entities designate themselves a single covered entity?
    - Can sister companies use one privacy officer and one set of policies?
    - Are we liable for a violation at an affiliate?
    - How should a multi-location group with subsidiaries organize itself?
    - The dentist owns four locations, each its own corporation. Can they count as one for HIPAA?
    - Same owner, two LLCs, one HIPAA binder?
  askedInSpanish:
    - ¿Qué es una entidad cubierta afiliada?
    - Tenemos tres oficinas con distintas LLC, ¿pueden compartir un programa de HIPAA?
    - ¿Las clínicas del mismo dueño pueden contar como una sola?
  followUps:
    - What if we own several practices?
  keywords: [affiliated covered entity, ACE, common ownership, common control, sister practices, subsidiaries, 5 percent, multiple LLCs]
  answer: >-
    An affiliated covered entity is a group of legally separate covered entities, under common
    ownership or control, that have designated themselves as one for HIPAA. They can then share a
    single notice, privacy official and set of policies. Common ownership means a stake of at least
    5 percent. Common control means the power to significantly influence or direct the other's
    actions or policies. The choice is optional and must be recorded in writing or electronically,
    with the record kept for six years after it last applies. There is a cost: each member is
    jointly and severally liable for penalties for the group's violations, unless it is established
    that another member was responsible.
  citations: ["164.105(b)", "164.103", "164.105(c)", "160.402(b)(2)"]

- id: organized-health-care-arrangement
  question: What is an organized health care arrangement?
  alsoAsked:
    - What does OHCA stand for?
    - Do a hospital and its medical staff need agreements to share information?
    - Can independent practices in a network share data for joint operations?
    - How is an OHCA different from an affiliated entity?
    - I have privileges at a hospital. Am I its business associate?
    - Does sharing an office suite make us one arrangement?
    - Does an independent practice association qualify as an OHCA?
    - What is a clinically integrated care setting?
    - The hospital says our doctor is part of its OHCA. What does that mean?
    - We split rent with another physician. Are we an OHCA?
  askedInSpanish:
    - ¿Qué es un acuerdo organizado de atención médica?
    - ¿Qué significa OHCA?
    - ¿Un hospital y sus médicos pueden compartir datos para operaciones conjuntas?
  keywords: [OHCA, organized health care arrangement, clinically integrated, medical staff, hospital privileges, IPA, joint operations]
  answer: >-
    An organized health care arrangement, or OHCA, lets separate providers or plans that work
    closely together share patient information for their joint operations. No common ownership is
    needed. One type is a clinically integrated setting, such as a hospital and its medical staff.
    Another is a network that presents itself publicly as a joint arrangement and jointly does
    utilization review, quality improvement or risk-sharing payment work. Certain group health plans
    and their insurers also qualify. Participants may use a joint privacy notice and need no
    business associate agreements with each other for the arrangement's work. Each remains
    responsible for its own compliance. Merely sharing rent is not enough.
  citations: ["160.103", "164.506(c)(5)", "164.520(d)"]

- id: group-health-plan-coverage
  question: Is our employee health plan covered by HIPAA?
  alsoAsked:
    - Does a self-insured employer plan have to comply?
    - What is a group health plan?
    - Is there an exception for plans with fewer than 50 participants?
    - Is a health FSA or HRA a covered entity?
    - We self-fund benefits through a third-party administrator. What are our duties?
    - Does HIPAA reach our workplace wellness program?
    - Does offering health benefits make a company subject to the rules?
    - Is a small self-administered plan exempt?
    - We reimburse our eight employees' medical costs through an outside administrator. Is that plan under HIPAA?
    - Does our staff FSA count as a covered entity?
  askedInSpanish:
    - ¿El plan médico de nuestros empleados está cubierto por HIPAA?
    - ¿Un plan de salud autofinanciado tiene que cumplir?
    - ¿Hay una excepción para planes de menos de 50 participantes?
  keywords: [group health plan, self-insured, self-funded, 50 participants, FSA, HRA, third-party administrator, ERISA, employee benefits]
  answer: >-
    An employer's health plan is a covered entity, separate from the employer, if it has 50 or more
    participants or is administered by someone other than the employer. Only a plan that is both
    smaller and self-administered escapes. The test applies to insured and self-funded plans, and
    generally to health flexible spending accounts and reimbursement arrangements. HHS guidance says
    a wellness program is covered when it is offered as part of the plan. A self-funded plan needs
    its own privacy official, policies, notice, safeguards and business associate agreement with its
    administrator. A fully insured plan that receives only enrollment and summary information has
    far fewer duties.
  citations: ["160.103", "164.504(f)(1)", "164.530(k)"]

- id: plan-sponsor-access
  question: What may a group health plan share with the employer that sponsors it?
  alsoAsked:
    - Can my employer see my health insurance claims?
    - When may a plan sponsor receive PHI?
    - What is summary health information?
    - Can we get claims data to shop for new coverage?
    - Will my company find out what treatment I had through its plan?
    - May the insurer tell HR who is enrolled?
    - Can we use plan data to decide whom to lay off?
    - Is the sponsor allowed to know which worker had the large claim?
    - Our premiums jumped and the doctor wants to know which employee caused it. Can the insurer say?
    - Can my boss see what I used the company insurance for?
  askedInSpanish:
    - ¿Mi empleador puede ver mis reclamos del seguro médico?
    - ¿Qué puede compartir el plan de salud con la empresa que lo patrocina?
    - ¿En mi trabajo se van a enterar del tratamiento que pagó el plan?
  keywords: [plan sponsor, summary health information, claims data, enrollment information, premium bids, employment decisions, employer access]
  answer: >-
    A group health plan or its insurer may tell the sponsoring employer who is enrolled, but
    generally not what care a person had. It may also supply summary claims information, stripped of
    names and most other identifiers, for getting premium bids or changing or ending the plan.
    Anything more requires either the person's authorization or plan documents amended to protect
    the information, a certification from the employer, and a statement in the plan's privacy
    notice. Even then, only designated staff may see it, and only to administer the plan. Without
    the person's authorization, the plan may never hand over information for hiring, firing or other
    job decisions, or for the employer's other benefit programs.
  citations: ["164.504(f)(1)", "164.504(f)(3)", "164.504(a)"]

- id: plan-document-amendments
  question: What must plan documents say before an employer handles health plan information?
  alsoAsked:
    - What goes into a plan sponsor certification?
    - How do we amend our benefit plan for HIPAA?
    - What does adequate separation mean?
    - Our HR team helps with claim appeals. What paperwork is required?
    - Do we need a firewall between benefits staff and management?
    - Does an employer sign a BAA with its own health plan?
    - What must a sponsor agree to in order to perform plan administration functions?
    - Which employees have to be named in the plan amendment?
    - Our broker says the benefit plan needs HIPAA wording before I can see staff claims. What wording?
    - What does the owner certify to get plan data?
  askedInSpanish:
    - ¿Qué deben decir los documentos del plan para que el empleador maneje información de salud?
    - ¿Qué lleva la certificación del patrocinador del plan?
    - ¿Cómo se enmienda el plan de beneficios para HIPAA?
  keywords: [plan documents, plan amendment, sponsor certification, adequate separation, plan administration, benefits staff, firewall]
  answer: >-
    The plan documents must spell out how the employer may use and disclose plan information, and
    the employer must certify that it accepts those terms. It promises not to use the information
    for job decisions or other benefit plans, to bind its agents, and to report misuse. It also
    agrees to support members' access, amendment and accounting rights, open its records to HHS, and
    return or destroy the information when finished, if feasible. The documents must identify which
    employees get access, confine them to plan administration, and provide a way to resolve
    violations. Electronic information needs added security terms. This arrangement takes the place
    of a business associate agreement.
  citations: ["164.504(f)(2)", "164.504(f)(2)(iii)", "164.314(b)"]

- id: fully-insured-plan-duties
  question: What are the HIPAA duties of a fully insured group health plan?
  alsoAsked:
    - We just buy a group policy for staff. Do we need a privacy program for it?
    - Is a fully insured plan exempt from the administrative requirements?
    - Does the carrier handle HIPAA for our employee coverage?
    - Must an insured employer plan issue its own privacy notice?
    - What is the hands-off exception?
    - We never see employees' claims. What do we still have to do?
    - Does our insured benefits plan need a privacy officer?
    - What changes if our insured plan starts receiving claim details?
    - We just pay Florida Blue premiums for our six employees. Any HIPAA chores for that plan?
    - "Off-the-shelf staff insurance: separate privacy notice needed?"
  askedInSpanish:
    - ¿Qué obligaciones de HIPAA tiene un plan grupal totalmente asegurado?
    - Solo compramos una póliza para los empleados, ¿necesitamos un programa de privacidad para eso?
    - ¿La aseguradora se encarga de HIPAA en el seguro del personal?
  followUps:
    - What if the plan is fully insured?
  keywords: [fully insured, hands-off plan, group policy, carrier, limited duties, insured employer plan]
  answer: >-
    A group health plan has few Privacy Rule duties if it provides benefits only through an insurer
    or HMO and handles nothing beyond enrollment and summary health information. It needs no privacy
    official, training, privacy policies, complaint process or privacy notice of its own. The
    insurer sends members the notice. The plan still may not retaliate against people or make them
    waive their rights, and it must keep any plan documents amended for sharing with the employer.
    If it creates or receives more detailed information, the administrative duties apply, and it
    must keep a notice available on request. Check any self-funded benefit, such as a health FSA,
    separately.
  citations: ["164.530(k)", "164.520(a)", "164.530(g)", "164.530(h)"]

- id: multiple-covered-functions
  question: What if one organization is both a provider and a health plan?
  alsoAsked:
    - Which rules apply to an entity with multiple covered functions?
    - Our health system also sells insurance. Can the two sides share data?
    - May an HMO that runs clinics pool all its records?
    - Can the plan side look at patients who are not its members?
    - We act as both a clearinghouse and a provider. What do we follow?
    - Does an integrated delivery system have to meet both sets of requirements?
    - What does 164.504(g) require?
    - Can our insurance arm use the hospital's patient list?
    - Our parent company runs clinics and an HMO. Can the HMO browse our patients for leads?
    - "Both insurer and clinic: which rules?"
  askedInSpanish:
    - ¿Qué pasa si una organización es proveedor y plan de salud a la vez?
    - Nuestro sistema de salud también vende seguros, ¿pueden compartir datos?
    - ¿Qué reglas sigue una entidad con varias funciones cubiertas?
  keywords: [multiple covered functions, provider and plan, integrated delivery system, provider-owned plan, dual role, staff-model HMO]
  answer: >-
    An organization that combines the roles of provider, health plan or clearinghouse must follow
    the rules for each role when performing it. For example, its clinics give the privacy notice by
    the first visit, while its plan gives one at enrollment. If a person uses only one side of the
    organization, that person's information may be used or disclosed only for purposes related to
    that side. So the insurance arm may not draw on records of clinic patients who are not its
    members to find new customers. The same limits apply to affiliated entities that have designated
    themselves as one. Set system permissions to keep the roles apart.
  citations: ["164.504(g)", "164.504(g)(2)", "164.105(b)(2)(ii)"]
