- id: employer-asks-about-patient
  question: May we give a patient's employer information about them?
  alsoAsked:
    - Can my boss call my doctor and get my medical information?
    - A supervisor wants to know whether his worker kept an appointment.
    - May a provider disclose PHI to an employer without authorization?
    - The company pays for the insurance. Does that entitle it to records?
    - Will my job find out about my diagnosis from the clinic?
    - Can we tell a manager when an employee can return to work?
    - Her manager called to ask why she was out. Can we tell him?
    - A patient's manager or HR department called to ask why she was seen.
    - A foreman called to ask whether his worker really had an appointment this morning. Can I say?
    - HR at the plant wants to know when our patient can lift again. Do we answer?
    - Her boss says the company pays for the insurance, so he should know her diagnosis. True?
    - A Walmart store manager is asking what's wrong with one of his cashiers. What do I tell him?
    - Her job is calling. What can I say?
    - Can a supervisor find out why he came in?
    - Boss wants to know if she's contagious.
    - Can we tell his work he was here?
    - Does the company get to see an employee's results?
  askedInSpanish:
    - ¿Podemos darle información al empleador de un paciente?
    - ¿Mi jefe puede llamar al médico y preguntar qué tengo?
    - Llamaron del trabajo del paciente para saber si vino a la cita, ¿lo confirmamos?
  followUps:
    - What about her employer?
    - What if his boss calls?
    - What if it's her job asking?
    - Not even that he showed up?
  keywords: [employer, boss, HR, verify sick note, supervisor, workplace, attendance, employer call]
  answer: >-
    No, you generally may not tell a patient's employer anything without the patient's signed
    authorization, not even whether the patient was seen or when they can return to work. Paying for
    the health plan gives an employer no right to your records. The main exceptions are disclosures
    under workers' compensation law, certain workplace injury or monitoring findings from care the
    employer requested, and disclosures required by law. If an employer calls to check a note, the
    safest course is to get the patient's authorization before confirming anything, and then not to
    add medical details. You can always give the information to the patient to pass on.
  citations: ["164.508(a)(1)", "164.512(b)(1)(v)", "164.512(l)"]

- id: verifying-a-work-or-school-note
  question: May we confirm a doctor's note when an employer or school calls to check it?
  alsoAsked:
    - HR phoned to verify that a sick note is real. What can we say?
    - An employer thinks our note was forged and wants confirmation.
    - The attendance office wants to verify a dental excuse.
    - Can we tell a boss that the dates on the excuse were changed?
    - A restaurant manager faxed over an excuse on our letterhead and asks if it's legit. Can I confirm?
    - The high school secretary thinks a student forged our note. Can we tell her?
    - HR says our note looks like the two was changed to a five. What do I say?
    - Someone's boss only wants a yes or no on whether we wrote the slip. Is that okay?
    - Can I vouch for a sick note?
    - Employer asks if the excuse is fake.
    - School is checking a dentist's slip. Confirm?
    - Okay to say we never wrote that note?
    - Can we authenticate an off-work note by phone?
  askedInSpanish:
    - Recursos humanos llamó para verificar una excusa médica, ¿la confirmamos?
    - El patrón cree que la nota del doctor es falsa, ¿qué le decimos?
    - La escuela quiere comprobar el justificante del dentista.
  followUps:
    - What if they only want to verify the note?
    - What if the note looks forged?
    - Even if it's forged?
    - Can I just say it's real?
  keywords: [verify doctor's note, sick note, forged note, excuse, HR, attendance office]
  answer: >-
    Get the patient's signed authorization before confirming a note to an employer or school. Saying
    that a note is real reveals that the person was your patient on that date, and the Privacy Rule
    has no permission for verifying notes. A parent normally signs for a child. Tell the caller that
    you cannot discuss anyone without written permission, and use the same words whether the note is
    real, altered or unknown to you. Once you have the authorization, confirm only what it covers
    and add no diagnosis. You may always give the patient a fresh copy to deliver. If you suspect a
    forgery, get legal advice before telling anyone outside the practice.
  citations: ["164.508(a)(1)", "164.502(a)", "164.502(a)(1)(i)"]

- id: work-notes-and-fmla-forms
  question: Do doctor's notes and FMLA forms need an authorization?
  alsoAsked:
    - Can we fax a work excuse straight to the patient's job?
    - Is it a HIPAA violation for my employer to ask for a doctor's note?
    - Should a sick note include the diagnosis?
    - May we send leave certification to human resources?
    - Who should get the completed accommodation paperwork?
    - Can we hand a return-to-work letter to the patient without a release?
    - Can my company ask whether I am vaccinated?
    - What do we need before sending short-term disability forms to an employer?
    - A patient asked us to fax her leave paperwork straight to HR. Does she sign something first?
    - He needs an excuse for missing his shift today. Can I just print one and hand it over?
    - We finished a return-to-work letter. Can it go directly to the warehouse where she works?
    - A patient wants a light duty note. Do we have to put the diagnosis on it?
    - What goes on a sick note?
    - Can I email a work excuse to his boss?
    - Release needed for FMLA papers?
    - Okay to give her the maternity leave form to turn in?
    - Does an off-work slip need a signature from the patient?
  askedInSpanish:
    - ¿Podemos mandar la excusa médica directo al trabajo del paciente?
    - ¿Hace falta autorización para enviar los papeles de FMLA?
    - ¿La nota para el trabajo debe llevar el diagnóstico?
  followUps:
    - What about a work note?
    - Can we fax the FMLA form to HR?
    - What if she carries it in herself?
    - Can we fax it to her job?
  keywords: [doctor's note, work excuse, FMLA, return to work, leave certification, ADA accommodation, sick note]
  answer: >-
    A work note or FMLA form needs the patient's signed authorization if you send it to the
    employer, but none if you hand it to the patient to deliver. Answering the employer's follow-up
    questions also needs one. Include only what the form or the patient asks for. A simple excuse
    rarely needs a diagnosis. HIPAA does not stop an employer from asking its employee for a note,
    proof of vaccination or a leave certification, and it does not cover those papers once they are
    in the employer's personnel files. Employment and disability laws govern what the employer may
    ask and how it keeps the answers.
  citations: ["164.502(a)(1)(i)", "164.508(a)(1)", "160.103"]

- id: employer-ordered-exams-and-drug-tests
  question: May we send pre-employment physical or drug test results to the employer?
  alsoAsked:
    - The company paid for the exam. Does it automatically get the report?
    - Can we refuse to do a fitness-for-duty exam unless the worker signs a release?
    - Do I have to let my new job see my drug screen?
    - Is authorization needed for an employment physical?
    - May care performed solely for a third party be conditioned on authorization?
    - What form do we use for occupational health screenings?
    - Can we report an independent medical exam to the insurer that ordered it?
    - An applicant revoked his release after the urine test.
    - A trucking company paid for an applicant's physical. Do we need his signature to send the results?
    - Can the pre-hire pee test go to the company?
  askedInSpanish:
    - ¿Podemos mandarle al empleador el resultado de la prueba de drogas?
    - La compañía pagó el examen físico, ¿tiene derecho al informe?
    - ¿Se necesita autorización para un examen preempleo?
  followUps:
    - What if the employer paid for the exam?
  keywords: [pre-employment physical, drug test, drug screen, fitness for duty, occupational health, independent medical exam, third-party exam]
  answer: >-
    A covered provider generally needs the person's signed authorization to send pre-employment,
    fitness-for-duty or drug test results to an employer, even when the employer ordered and paid
    for the exam. Because this care exists only to produce a report for a third party, you may
    decline to perform it unless the person signs. Get the signature first, state that consequence
    on the form, and send only the results it covers. No authorization is needed where a law
    requires the report, as some federal transportation testing rules do, or under the separate
    permissions for workers' compensation and workplace injury or medical monitoring findings.
  citations: ["164.508(b)(4)(iii)", "164.508(a)(1)", "164.512(b)(1)(v)"]

- id: workplace-medical-surveillance
  question: When may we report work-related findings to an employer for OSHA purposes?
  alsoAsked:
    - What is the workplace medical surveillance exception?
    - Can we give a factory its workers' hearing test or lead level results?
    - The employer needs injury details for its OSHA 300 log.
    - What notice must the employee get before findings go to the company?
    - Can an on-site clinic just post a sign about disclosures to the employer?
    - Can the company doctor tell my employer about a job-related illness?
    - Does mine safety monitoring require a release?
    - May we share respirator exam findings without authorization?
  askedInSpanish:
    - ¿Cuándo podemos informar al empleador resultados de vigilancia médica laboral?
    - La fábrica pide las audiometrías de sus trabajadores para OSHA.
    - ¿Qué aviso hay que darle al trabajador antes de mandar los hallazgos a la empresa?
  keywords: [OSHA, medical surveillance, work-related illness, injury log, exposure monitoring, written notice, MSHA, on-site clinic]
  answer: >-
    You may give findings to an employer without an authorization only when four conditions are all
    met. You provided the care at the employer's request, for workplace medical monitoring or to
    evaluate a possible work-related illness or injury. You disclose only findings on those matters.
    The employer needs them to meet its recording or monitoring duties under OSHA, mine safety or
    similar state rules. And you give the worker written notice, at the time of care, that such
    findings go to the employer. If the care is given at the work site, a prominently posted notice
    will do. Unrelated health information stays private.
  citations: ["164.512(b)(1)(v)", "164.512(b)(1)(v)(D)"]

- id: workers-compensation
  question: May we release records for a workers' compensation claim?
  alsoAsked:
    - Does a workers' comp adjuster need a signed authorization?
    - Can the comp carrier get my entire medical history?
    - Does minimum necessary apply to work injury claims?
    - Can an injured worker stop us from reporting to the comp insurer?
    - May we send a first report of injury to the employer?
    - A nurse case manager wants notes on an on-the-job accident.
    - How does the Privacy Rule treat workers' compensation disclosures?
    - Can we include unrelated conditions in a comp file?
    - The comp carrier wants the notes for an on-the-job injury. Is the patient's permission needed?
    - A roofer fell on the job, and the comp adjuster wants our notes. Does he have to sign?
    - The nurse case manager on a work injury claim is asking for ten years of history. Send it all?
    - A cook chipped a tooth at work and Sedgwick is handling the comp claim. Can they have the X-rays?
    - Our patient hurt her back stocking shelves and the state comp board requested records. Okay?
    - Release needed for workman's comp?
    - Can the comp adjuster get the chart?
    - "Hurt on the job: who gets the notes?"
    - Does comp get his unrelated diabetes records?
    - Okay to send work injury notes with the comp bill?
  askedInSpanish:
    - ¿Podemos entregar récords para un caso de compensación laboral?
    - El ajustador de workers' comp pide las notas, ¿hace falta permiso del paciente?
    - ¿El seguro de accidentes de trabajo puede ver todo mi historial?
  followUps:
    - What if it's workers' comp?
    - What if he was hurt on the job?
    - What if he got hurt on the job?
    - And if it's a comp claim?
  keywords: [workers' compensation, workers comp, work injury, adjuster, comp carrier, on-the-job accident, first report of injury]
  answer: >-
    You may release records for a workers' compensation claim without the patient's authorization,
    as far as workers' compensation law authorizes it and compliance with that law requires.
    Depending on the state, recipients can include the insurer, the state agency and the employer.
    The same goes for similar no-fault programs for work injuries. You may also send what is needed
    to get paid. Keep to the minimum necessary, which usually means records about the claimed
    injury, unless the law requires more. For unrelated history beyond what state law allows, get an
    authorization. A restriction you agreed to does not block disclosures under this permission. Log
    them for the patient's accounting of disclosures.
  citations: ["164.512(l)", "164.502(b)", "164.512(a)(1)"]

- id: school-immunization-records
  question: May we send proof of immunization to a school?
  alsoAsked:
    - Does a parent have to sign before we fax shot records to the school?
    - Is a phone okay from Mom enough to release vaccine records?
    - The school nurse called asking for a student's vaccination dates.
    - Can a daycare or college get immunization proof directly from us?
    - How do we document agreement to a student immunization disclosure?
    - Can my pediatrician send my child's shots to kindergarten without a form?
    - Is the school's request alone sufficient?
    - May an adult student agree orally?
    - Mom called and asked us to fax the shot record for kindergarten enrollment. Is her word enough?
    - The elementary school registrar wants a child's vaccine dates, but we haven't heard from the parents. Send them?
    - Classes start Monday and Dad can't come in to sign. Can the vaccine form go to the school?
    - A college freshman phoned asking us to send his required MMR proof to campus. Okay?
    - Can we fax shots to the school?
    - Signature needed for a school vaccine record?
    - Does preschool get the shot card on Mom's say-so?
    - Must I chart a parent's okay to send shots to school?
    - Middle school wants Tdap proof.
  askedInSpanish:
    - ¿Podemos mandar el récord de vacunas a la escuela?
    - ¿Basta el permiso de la mamá por teléfono para enviar la cartilla de vacunación?
    - La enfermera del colegio pide las fechas de las vacunas de un alumno.
  followUps:
    - What about shot records for school?
    - What if it's just the shot record?
    - Is Mom's okay by phone enough?
  keywords: [immunization records, shot records, school entry, vaccine proof, oral agreement, enrollment, daycare]
  answer: >-
    You may send a school proof of immunization with a parent's spoken okay and no signed
    authorization, if state or other law requires the school to have it before admitting the
    student. The agreement must come from a parent, guardian or person acting as a parent, or from
    the student if an adult or emancipated minor. You must document it, for example with a chart
    note of the call. A request from the school alone is not enough. Send only the immunization
    proof. Whether a daycare or college qualifies depends on your state's law. If a law requires you
    to send the record, no agreement is needed.
  citations: ["164.512(b)(1)(vi)", "164.512(b)(1)(vi)(C)"]

- id: schools-camps-and-coaches
  question: What may we share with a school, camp or coach?
  alsoAsked:
    - Can we talk to the school nurse about a student's medication?
    - May we send a sports physical form directly to the athletic department?
    - A teacher is asking about a child's ADHD diagnosis.
    - Can the doctor tell my coach about my concussion?
    - Do we need a release to send records for an IEP meeting?
    - Can we fax a health form to summer camp?
    - Can the principal get my child's medical information from the pediatrician?
    - The soccer coach called to ask if a player is cleared after her concussion. Can I tell him?
    - A school nurse has a question about a student's inhaler dose. Can we talk to her?
    - Mom wants the sports physical faxed to the athletic office. Does she need to sign?
    - A teacher emailed asking whether a boy in her class has ADHD. What can we say?
    - Can scout camp have his health form?
    - Okay to talk to the guidance counselor?
    - Can we tell the daycare why she's out?
    - School nurse asking about the EpiPen order.
    - Can the band director get her medical form from us?
  askedInSpanish:
    - ¿Qué información podemos darle a la escuela de un niño?
    - ¿Se puede mandar el físico deportivo directo al entrenador?
    - ¿Podemos hablar con la enfermera escolar sobre el medicamento de un alumno?
  followUps:
    - What about the school?
    - And the coach?
    - What if it's the school nurse?
  keywords: [school nurse, teacher, coach, sports physical, school excuse, camp form, IEP, attendance office]
  answer: >-
    Sending forms to a teacher, coach, school office or camp, confirming an absence or discussing a
    diagnosis generally needs an authorization signed by the parent or adult student. You may speak
    with a school nurse or other health care provider without one when it is for the student's
    treatment, such as clarifying how to give a medicine at school. The easy way to get a note or
    form to a school is to hand it to the parent to deliver. Proof of immunization has its own
    simpler rule, and serious and imminent threats may be reported. Once in a public school's files,
    the information usually falls under FERPA instead of HIPAA.
  citations: ["164.508(a)(1)", "164.506(c)(2)", "164.502(g)(3)(i)"]

- id: life-disability-and-auto-insurers
  question: May we send records to a life, disability or auto insurer?
  alsoAsked:
    - A life insurance underwriter wants an attending physician statement.
    - Can the other driver's insurance company get my medical records?
    - Does a disability carrier need a signed release?
    - An auto adjuster called about our patient's crash injuries.
    - Can we bill a patient's no-fault or med-pay coverage without authorization?
    - Are non-health insurers covered by the payment exception?
    - Will applying for life insurance expose my chart?
    - A liability insurer asked for five years of history.
    - A Geico adjuster called about our patient's injuries from a fender bender. Can I talk to him?
    - Prudential is underwriting a life policy and wants five years of notes. What do we need?
    - The other driver's insurance company faxed a request for the chart. Do we send it?
    - Unum is reviewing a long-term disability claim and asked for records. Does she have to sign?
    - Can State Farm have her file?
    - Life insurance wants labs. Okay?
    - Can we bill his car insurance after a wreck?
    - Slip-and-fall adjuster wants the X-rays.
    - Release needed for a term life application?
  askedInSpanish:
    - ¿Podemos mandar el expediente a una compañía de seguro de vida?
    - El ajustador del seguro del carro pide el récord del accidente.
    - ¿La aseguradora de incapacidad necesita autorización firmada?
  followUps:
    - What about a life insurance company?
    - And the auto insurer?
    - What if it's car insurance?
    - And a life insurance company?
  keywords: [life insurance, disability insurer, auto insurance, adjuster, attending physician statement, car accident, med-pay, liability claim]
  answer: >-
    A life insurer, or a disability or liability insurer, that wants records to evaluate an
    application or a claim needs the patient's signed authorization, or valid legal process. The
    payment permission does not cover that kind of review. Check that the form is complete and
    current, and send only what it describes. Billing is different: when you seek payment for your
    own services from auto medical or no-fault coverage, you may send the minimum necessary to get
    that bill paid. Do not discuss the patient with another party's adjuster without an
    authorization. Workers' compensation insurers have their own rule.
  citations: ["164.508(a)(1)", "164.508(c)(1)", "164.506(c)(1)"]

- id: social-security-disability-requests
  question: May we send records for a Social Security disability or other benefits claim?
  alsoAsked:
    - Is form SSA-827 a valid HIPAA authorization?
    - Disability Determination Services asked for the whole chart.
    - Do we need our own release in addition to Social Security's?
    - Must we apply minimum necessary to an SSDI request?
    - Can my doctor send records for my SSI application?
    - The VA wants our notes for a veteran's benefits claim.
    - Can we accept an electronically signed government benefits release?
    - Does the Social Security form cover visits after it was signed?
    - The state disability office mailed an SSA-827 for our patient. Is that all we need?
    - Okay to send records for his SSDI claim?
  askedInSpanish:
    - ¿Podemos enviar récords al Seguro Social para un caso de incapacidad?
    - ¿El formulario SSA-827 sirve como autorización?
    - Nos piden el expediente completo para el disability de un paciente.
  followUps:
    - What if it's for Social Security disability?
  keywords: [Social Security, SSA-827, SSDI, SSI, disability determination, benefits application, VA claim]
  answer: >-
    You may send records to Social Security or a state disability determination office once you have
    the patient's signed authorization, normally form SSA-827. HHS guidance says you may rely on a
    valid authorization prepared by another organization, including a copy and one that names
    providers as a class, so you do not need your own form as well. The minimum necessary rule does
    not apply. Send what the form describes, which can include later records while it remains in
    effect. Separately kept psychotherapy notes are not included. Treat requests for veterans' or
    other benefit claims the same way, checking the signature, date and expiration.
  citations: ["164.508(a)(1)", "164.508(c)(1)", "164.502(b)(2)(iii)"]
