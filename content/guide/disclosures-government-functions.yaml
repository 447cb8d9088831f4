- id: military-command-authorities
  question: May we disclose a service member's information to their commander?
  alsoAsked:
    - What is the military command exception?
    - A soldier's unit called asking about fitness for duty.
    - Can my commanding officer see records from a civilian doctor?
    - Does HIPAA apply to active duty personnel?
    - Does the command exception cover military spouses and children?
    - May we share information about foreign military personnel with their own authorities?
    - A recruiter wants an applicant's medical history.
    - Must an off-base clinic report to the chain of command?
    - A soldier's commanding officer called about his fitness to deploy. Can we answer?
    - Can an Army recruiter have her chart?
  askedInSpanish:
    - ¿Podemos darle información de un militar a su comandante?
    - Llamó la unidad de un soldado para saber si está apto para el servicio.
    - ¿Mi superior en el ejército puede ver el récord de un médico civil?
  followUps:
    - What if the patient is on active duty?
  keywords: [military, commander, active duty, command exception, service member, fitness for duty, armed forces, foreign military]
  answer: >-
    You may disclose information about a member of the Armed Forces for activities that the
    appropriate command authorities consider necessary to the military mission, such as determining
    fitness for duty. The authorities and purposes must be among those the military has published in
    the Federal Register. Information about foreign military personnel may go to their own military
    authority for the same purposes. HIPAA allows this without an authorization but does not require
    it. The permission does not reach family members, or applicants who have not yet joined. Verify
    the requester, get the purpose in writing, share the minimum necessary and log the disclosure.
  citations: ["164.512(k)(1)(i)", "164.512(k)(1)(iv)", "164.502(b)"]

- id: veterans-affairs-disclosures
  question: When can health information go to the Department of Veterans Affairs without authorization?
  alsoAsked:
    - Are my military medical records sent to the VA when I am discharged?
    - Can a VA hospital share my chart with the VA benefits office?
    - May the Defense Department disclose PHI at separation from service?
    - Does the veterans provision apply to a private practice?
    - Can we send notes to a veteran's VA doctor?
    - Do Coast Guard health records transfer to Veterans Affairs?
    - Do we need a release to bill VA community care?
    - Who inside the VA can see treatment records for eligibility?
    - The VA clinic treating our patient wants our notes. Is a release needed?
    - Records for a vet's disability rating?
  askedInSpanish:
    - ¿Cuándo se puede mandar información al VA sin autorización?
    - ¿Podemos enviarle las notas al médico de veteranos del paciente?
    - ¿Mi expediente militar pasa a Asuntos de Veteranos cuando me den de baja?
  followUps:
    - What about the VA?
  keywords: [Veterans Affairs, VA, discharge, separation from service, veterans benefits, Department of Defense, community care]
  answer: >-
    A private practice may share with VA clinicians for a veteran's treatment, and bill the VA for
    care, without an authorization. Two special permissions apply only to federal agencies. Covered
    parts of the Defense and Homeland Security departments may send a service member's information
    to the VA at separation or discharge so that it can determine benefits. And covered parts of the
    VA may share information with other VA offices that decide eligibility for or provide benefits.
    To send records in support of a veteran's disability claim, get the patient's authorization.
  citations: ["164.512(k)(1)(ii)", "164.512(k)(1)(iii)", "164.506(c)(2)"]

- id: national-security-requests
  question: May we disclose patient information for national security or intelligence purposes?
  alsoAsked:
    - Can intelligence agencies get my medical records?
    - A federal agent says the request is a counterintelligence matter.
    - Does the national security exception require a warrant?
    - Do disclosures to the CIA or NSA appear in an accounting?
    - Are we obliged to cooperate with a terrorism inquiry under HIPAA?
    - What does the Privacy Rule say about the National Security Act?
    - Can local police invoke national security to get a chart?
    - How do we verify an intelligence official's request?
  askedInSpanish:
    - ¿Podemos dar información de un paciente por seguridad nacional?
    - ¿Las agencias de inteligencia pueden obtener mi expediente médico?
    - Un agente federal dice que es un asunto de contrainteligencia.
  keywords: [national security, intelligence, counterintelligence, federal officials, National Security Act, terrorism, CIA]
  answer: >-
    You may disclose patient information to authorized federal officials for lawful intelligence,
    counterintelligence and other national security activities under the National Security Act and
    its implementing authority. HIPAA requires no authorization or court order for this, and these
    disclosures are left out of a patient's accounting. The permission does not compel you to
    disclose, although a separate legal demand might. It does not cover local police or ordinary
    criminal cases. Verify the official's identity and authority, ask for the request in writing,
    and share only the minimum necessary. Such requests are unusual for a small practice, so call a
    lawyer first.
  citations: ["164.512(k)(2)", "164.514(h)(2)(ii)", "164.528(a)(1)(vi)"]

- id: protective-services-for-officials
  question: May we give information to the Secret Service?
  alsoAsked:
    - A patient made threats against the President and agents want to talk.
    - What is the protective services exception?
    - Can PHI be disclosed to protect a visiting head of state?
    - Does the Secret Service need a warrant for medical records?
    - Federal agents are investigating a threat against a former president.
    - Can my psychiatrist talk to agents who guard the Vice President?
    - Does the exception cover a governor's security detail?
    - What may we share with diplomatic security officers?
  askedInSpanish:
    - ¿Podemos darle información al Servicio Secreto?
    - Un paciente amenazó al presidente y unos agentes quieren hablar con nosotros.
    - ¿El Servicio Secreto necesita una orden para ver un récord médico?
  keywords: [Secret Service, President, protective services, threat investigation, foreign head of state, protectee]
  answer: >-
    You may disclose patient information to authorized federal officials so that they can protect
    the President, other people entitled to federal protective services, or foreign heads of state.
    You may also disclose it for federal investigations of threats against the President and certain
    other protected people. HIPAA requires no authorization or warrant, and it does not force you to
    disclose. Verify the agent's credentials and purpose, share the minimum necessary and log the
    disclosure. The permission does not extend to psychotherapy notes or to state and local
    officials' security details, though the separate rule on serious and imminent threats may apply.
  citations: ["164.512(k)(3)", "164.514(h)(2)(ii)", "164.512(j)(1)(i)"]

- id: security-clearances-and-state-department
  question: May health information be disclosed for a security clearance or Foreign Service posting?
  alsoAsked:
    - A background investigator wants to ask about our patient's mental health.
    - What are medical suitability determinations?
    - Can the State Department use my medical records for an overseas assignment?
    - Do clearance investigators need a signed release?
    - Will my therapist be contacted for my top secret clearance?
    - Does the Foreign Service exception apply to private doctors?
    - Can a diplomat's family's medical clearance be shared?
    - A federal job screening form arrived with a medical release.
    - A background investigator stopped in about a patient's top secret clearance. Can we talk?
    - Release needed for a clearance check?
  askedInSpanish:
    - Un investigador de antecedentes pregunta por la salud mental de un paciente.
    - ¿Hace falta un permiso firmado para una investigación de security clearance?
    - ¿El Departamento de Estado puede usar mi expediente para un puesto en el extranjero?
  keywords: [security clearance, background investigation, State Department, Foreign Service, medical suitability, medical clearance, overseas posting]
  answer: >-
    A private practice needs the patient's signed authorization before answering a security
    clearance or employment background investigator. Investigators normally bring one, so check that
    it is valid and answer only what it covers. HIPAA's special permission on medical suitability
    belongs solely to covered parts of the State Department. They may use health information to
    decide whether someone is medically suitable, and tell department officials who need to know
    whether the person was found suitable. The allowed purposes are required security clearances,
    availability for service abroad, and a family accompanying a Foreign Service member overseas.
    That permission gives outside providers no basis to disclose.
  citations: ["164.512(k)(4)", "164.508(a)(1)"]

- id: government-benefit-programs-sharing
  question: May government benefit programs share health information with each other?
  alsoAsked:
    - Can Medicaid share enrollment data with the food assistance agency?
    - May public programs keep eligibility information in a combined system?
    - Can Medicare and Medicaid exchange data on people enrolled in both?
    - Does the public benefits provision apply to a clinic that accepts Medicaid?
    - A welfare caseworker called our office for a patient's diagnosis.
    - Why does another state agency know that I am on Medicaid?
    - Can CHIP and Medicaid coordinate using PHI?
    - The housing authority wants us to verify a tenant's disability.
  askedInSpanish:
    - ¿Los programas del gobierno pueden compartir información de salud entre ellos?
    - ¿Medicaid puede pasarle mis datos a la oficina de cupones de alimentos?
    - La oficina de vivienda quiere que confirmemos la discapacidad de un paciente.
  keywords: [public benefits, Medicaid enrollment, interagency sharing, eligibility data, CHIP, government program, welfare agency]
  answer: >-
    Government programs may share in two situations. A government health plan, such as Medicaid, may
    give eligibility or enrollment information to another public benefits agency when a statute or
    regulation requires or expressly allows the sharing or a combined data system. And two covered
    government agencies running benefit programs for the same or similar populations may share what
    is needed to coordinate or better manage their covered functions. Accepting Medicaid does not
    give a private practice these permissions. You may bill the program and cooperate with its
    audits, but a welfare or housing office that wants medical details for an application generally
    needs the patient's authorization.
  citations: ["164.512(k)(6)", "164.506(c)(1)", "164.508(a)(1)"]

- id: firearm-background-check-reporting
  question: Does HIPAA let providers report patients to the gun background check system?
  alsoAsked:
    - Will seeing a therapist put me in the NICS database?
    - Who may report to the National Instant Criminal Background Check System?
    - Can my doctor tell the FBI I should not own a firearm?
    - Do we have to report mental health diagnoses for gun checks?
    - What information may be sent to NICS?
    - Are involuntary commitments reported for firearm purchases?
    - Does the 2016 NICS rule apply to a private practice?
    - Does HIPAA stop a doctor from asking about guns at home?
  askedInSpanish:
    - ¿Hay que reportar pacientes al sistema de antecedentes para comprar armas?
    - ¿Ir al psicólogo me pone en la base de datos NICS?
    - ¿Mi médico puede decirle al FBI que no debo tener un arma de fuego?
  keywords: [NICS, firearm, gun background check, involuntary commitment, mental health prohibitor, gun ownership]
  answer: >-
    The HIPAA permission for firearm background check reporting does not apply to most treating
    providers. It covers only entities that a state has designated to report or collect this
    information, and courts, boards or other authorities that order the commitments or make the
    rulings that bar someone from having a gun under the federal mental health prohibition. They may
    send limited identifying information to the national system or the state's reporting body, never
    diagnoses or clinical details. Simply getting mental health care does not trigger a report under
    this rule. Providers may still ask about guns, follow state reporting mandates and warn of
    serious and imminent threats.
  citations: ["164.512(k)(7)", "164.512(j)(1)(i)"]
