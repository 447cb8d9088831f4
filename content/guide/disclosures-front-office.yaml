- id: incidental-disclosures
  question: What is an incidental disclosure, and is it a violation?
  alsoAsked:
    - Must a covered entity eliminate every risk of incidental use or disclosure?
    - What is the difference between incidental and accidental?
    - Is it a breach if someone catches a glimpse of another patient's name?
    - Do we have to log incidental disclosures?
    - Give me examples of unavoidable exposures that HIPAA tolerates.
    - Does the law expect perfect privacy in a busy office?
    - Is handing over the wrong paperwork just incidental?
    - When is a by-product disclosure allowed?
    - A patient caught sight of someone else's name at the desk. Are we in trouble?
    - A patient glimpsed a name on a folder as I carried it past. Is that a violation?
    - Does a quick accidental glance count?
  askedInSpanish:
    - ¿Qué es una divulgación incidental?
    - ¿Es violación si un paciente alcanza a ver el nombre de otro?
    - ¿Cuál es la diferencia entre una divulgación incidental y un error?
  keywords: [incidental disclosure, by-product, unavoidable, reasonable safeguards, glimpse, accidental, secondary exposure]
  answer: >-
    An incidental disclosure, meaning a limited side effect of something you are allowed to do, is
    not a violation, provided you use reasonable safeguards and follow the minimum necessary
    standard where it applies. An example is a visitor hearing a name called. You need not remove
    every risk, and these disclosures do not go in a patient's accounting. A mistake is different.
    Handing someone another patient's paperwork, or exposing information because sensible
    precautions were skipped, is an impermissible disclosure that needs a breach assessment. Walk
    through your office now and then to see what visitors can see and hear.
  citations: ["164.502(a)(1)(iii)", "164.530(c)(2)(ii)", "164.528(a)(1)(iii)"]

- id: sign-in-sheets
  question: Can we use a sign-in sheet at the front desk?
  alsoAsked:
    - Is a covered provider allowed to have arriving patients sign a list?
    - What can we ask for on the check-in clipboard?
    - I could read everyone else's name when I signed in. Is that legal?
    - Is an arrival list okay without peel-off labels?
    - Can names stay visible after people check in?
    - Is a paper list at reception okay?
    - We keep a clipboard at the window where everyone writes their name. Is that still allowed?
    - A patient griped that she could read who came in before her on the list. Are we wrong?
    - A salesman says we must buy the peel-off sticker sheets for check-in. Do we?
    - Our receptionist blacks out each name with a Sharpie after arrival. Is that necessary?
    - Clipboard at check-in okay?
    - Do we have to ditch the sign-in list?
    - First and last names on the arrival log?
    - Must we cross names off?
    - Are sign-in sheets illegal now?
  askedInSpanish:
    - ¿Podemos usar una hoja de firmas en la recepción?
    - ¿Está permitido que los pacientes se anoten en una lista al llegar?
    - ¿Es legal que se vean los nombres en la hoja de registro del front desk?
  followUps:
    - What about the sheet they sign when they arrive?
    - Do we need the peel-off kind?
    - Can the names stay showing?
  keywords: [sign-in sheet, check-in list, clipboard, reception log, peel-off labels, arrival time]
  answer: >-
    Yes, you may use a sign-in sheet, as long as it shows only what check-in requires. HHS guidance
    says that other patients seeing a name on the sheet is a permitted incidental disclosure when
    you take reasonable precautions. A name and arrival time are usually the minimum necessary. Do
    not ask for the reason for the visit or other medical details, and collect birth dates,
    insurance numbers and contact information privately. Peel-off labels and crossing out names are
    helpful but not required. Consider a more private method if simply being at your practice
    reveals something sensitive. Keep used sheets out of view and shred them when no longer needed.
  citations: ["164.502(a)(1)(iii)", "164.502(b)", "164.530(c)(2)(ii)"]

- id: reason-for-visit-on-sign-in-sheet
  question: Can our sign-in sheet ask for the reason for the visit?
  alsoAsked:
    - Can the sign-in log have a column for what they are here for?
    - Can patients write their date of birth on the sheet at the window?
    - Is it okay to collect insurance numbers on the check-in clipboard?
    - May the arrival list ask for symptoms or a phone number?
    - Our clipboard has a column for "what are you here for?" Can it stay?
    - Birth dates on the sign-in list?
  askedInSpanish:
    - ¿La hoja de firmas puede pedir el motivo de la visita?
    - ¿Pueden los pacientes poner su fecha de nacimiento en la lista de llegada?
    - ¿Se puede anotar el número del seguro en la hoja de registro?
  followUps:
    - Can it ask why they are here?
    - Can we add date of birth to it?
  keywords: [sign-in sheet, reason for visit, date of birth, symptoms, insurance number, column]
  answer: >-
    No, a sign-in sheet that other patients can see should not ask for the reason for the visit,
    symptoms or other medical details. The sheet itself is allowed, but what others see on it is a
    permitted incidental disclosure only when you keep to the minimum necessary and use reasonable
    safeguards. HHS guidance says it may not display medical information that signing in does not
    need. A name and arrival time are usually enough. The rule has no list of banned columns, but
    birth dates, phone numbers and insurance numbers are hard to justify in open view. Collect those
    on a separate slip, on a tablet or quietly at the desk.
  citations: ["164.502(a)(1)(iii)", "164.502(b)", "164.530(c)(2)(ii)"]

- id: calling-names-in-waiting-room
  question: May we call patients by name in the waiting room?
  alsoAsked:
    - Can the nurse shout my full name in the lobby?
    - Can we use full names instead of a number system?
    - Is paging a patient over the intercom permitted?
    - May a provider announce patient names in a reception area?
    - Is it okay to say a last name out loud?
    - Can the pharmacy call out my name when my order is ready?
    - How should we summon the next patient?
    - Can the nurse say a patient's name out loud when it is her turn?
    - Our assistant opens the door and hollers the patient's first and last name. Is that okay?
    - A man got upset that we said his surname in front of the whole lobby. Did we mess up?
    - We have two patients with the same first name waiting. Can I use last names?
    - A consultant told us to hand out buzzers instead of saying names. Is that required?
    - Can I call out a full name?
    - First names only in the lobby?
    - Do we need a take-a-number system?
    - Okay to page a patient by name?
    - How do I call someone back to the chair?
  askedInSpanish:
    - ¿Podemos llamar a los pacientes por su nombre en la sala de espera?
    - ¿Se puede decir el nombre y apellido en voz alta?
    - ¿Es legal que la enfermera grite mi nombre en el lobby?
  followUps:
    - Can we call out their names?
    - Last names too?
    - Can we say it out loud in the lobby?
  keywords: [calling names, waiting room, lobby, first name, last name, paging, intercom, announce]
  answer: >-
    Yes, you may call a patient by name in the waiting room. HHS guidance says that others hearing
    it is a permitted incidental disclosure, provided you say only the minimum necessary and use
    reasonable safeguards. HIPAA does not require numbers, pagers or first names only, and a full
    name can help you avoid bringing back the wrong person. Do not add the diagnosis, test or
    procedure, and save further questions until you are away from other people. If a patient asks to
    be called in a more discreet way, accommodate that where you reasonably can and note it for the
    next visit.
  citations: ["164.502(a)(1)(iii)", "164.530(c)(2)(ii)"]

- id: overheard-conversations
  question: Is it a violation if other people overhear us discussing a patient?
  alsoAsked:
    - Is a private clinical discussion allowed when others may be within hearing?
    - I could hear the doctor talking to the person in the next room.
    - The receptionist said my diagnosis and balance loudly at the counter.
    - Can we take patient phone calls at the front desk?
    - May a pharmacist counsel a customer with others in line?
    - Is it okay for nurses to discuss care in the hallway?
    - Can we ask for date of birth at the window within earshot of others?
    - Can a doctor talk to a patient in a shared room?
    - I was on the phone with a pharmacy and someone in line heard the patient's name. Is that a violation?
    - The man in the next chair heard the dentist quietly explain a root canal. Are we in trouble?
    - A patient says the lobby could hear me confirming her birthday. Did I break HIPAA?
    - Someone passing in the hall caught part of the nurse's instructions. Does that count?
    - What if the lobby hears me on the phone?
    - Is it bad if people in line can hear?
    - Someone overheard us at checkout.
    - Can I say the copay with others nearby?
    - Next patient heard us talking. Violation?
  askedInSpanish:
    - ¿Es una violación si otro paciente oye lo que hablamos?
    - La recepcionista dijo mi diagnóstico en voz alta delante de todos.
    - ¿Podemos atender llamadas de pacientes en la recepción si hay gente escuchando?
  followUps:
    - What if someone overhears?
    - What if someone hears?
    - Even if we kept our voices down?
  keywords: [overheard, earshot, hallway, lower your voice, front counter, semi-private room, eavesdrop, loud]
  answer: >-
    Being overheard while discussing a patient is not a violation if you took reasonable
    precautions. It is a permitted incidental disclosure. HHS guidance says staff may coordinate
    care aloud, talk with patients at a counter or in a shared room, and discuss care by phone, even
    though someone might catch part of it. The conversation must have a permitted purpose, and you
    must use reasonable safeguards, such as lowering your voice, stepping aside and leaving out
    details that are not needed. In an emergency, speak as loudly and quickly as care demands.
    Needlessly announcing a diagnosis or debt to a full waiting room is not protected. Move
    sensitive conversations to a private place when you can.
  citations: ["164.502(a)(1)(iii)", "164.530(c)(2)(ii)", "164.530(c)(1)"]

- id: soundproofing-and-open-bays
  question: Does HIPAA require private rooms or soundproof walls?
  alsoAsked:
    - Must offices be retrofitted to prevent conversations from being heard?
    - Is an open-bay orthodontic layout allowed?
    - Do we need a sliding glass window at reception?
    - Are curtains between treatment chairs enough?
    - Do we have to buy white noise machines?
    - My physical therapy happens in one big gym. Is that legal?
    - Our walls are thin. Must we remodel?
    - Do dental operatories need doors?
    - Do we have to close off our open treatment area?
    - Our ortho office has six chairs in a row with no walls. Is that a violation?
    - You can hear right through our exam room walls. Do we have to insulate them?
    - The contractor says HIPAA requires a sliding glass window at reception. Does it?
    - We're remodeling and want operatories without doors. Is that allowed?
    - Need a white noise machine?
    - Open floor plan okay?
    - Are half walls enough between chairs?
    - Must we build a consult room?
    - Paper-thin walls a HIPAA problem?
  askedInSpanish:
    - ¿HIPAA exige cuartos privados o paredes a prueba de sonido?
    - ¿Tenemos que poner una ventanilla de cristal en la recepción?
    - ¿Se permiten los sillones dentales en un área abierta?
  followUps:
    - Do we have to put up walls?
    - Is a curtain enough?
  keywords: [soundproofing, open bay, private rooms, remodel, glass partition, curtains, white noise, office layout]
  answer: >-
    HIPAA does not require private rooms, soundproofing or a glass window at reception. It requires
    reasonable safeguards, and HHS guidance says that this does not mean rebuilding your facility.
    Open dental bays, curtained areas and shared therapy spaces can all comply. If someone overhears
    through a thin wall or curtain despite those safeguards, that is a permitted incidental
    disclosure. Choose measures that suit your layout and budget, such as dividers, background
    sound, a spot for the line to wait back from the desk, and screens turned away from other
    chairs. Keep one private place available for sensitive medical or financial discussions, and
    train staff to speak quietly where patients are close together.
  citations: ["164.530(c)(1)", "164.502(a)(1)(iii)", "164.530(c)(2)(ii)"]

- id: charts-whiteboards-and-schedules-in-view
  question: Can we put charts on exam room doors or names on a whiteboard?
  alsoAsked:
    - May a clinic place patient files in a holder outside the exam room?
    - Are patient names allowed on room doors?
    - Is a tracking board at the nurses' station permitted?
    - May we put X-rays up on a viewer during the visit?
    - Can allergy or fall-risk stickers go on the outside of a folder?
    - Are bedside charts and care signs allowed?
    - We drop the folder in a plastic holder outside the exam room. Is that okay?
    - The nurses track who's in which room on a dry-erase board. Can it have names?
    - We put a red penicillin allergy sticker on the chart cover. Is that allowed?
    - The last patient's X-ray was still on the light box when we seated the next one. Should we clear it?
    - Names on the marker board okay?
    - Should door charts face the wall?
    - Med alert labels on folders?
    - Can a room have the patient's name on the door?
    - Where should the patient tracking board hang?
  askedInSpanish:
    - ¿Podemos dejar el expediente en la puerta del cuarto de examen?
    - ¿Se pueden escribir los nombres de los pacientes en una pizarra?
    - ¿Está permitido pegar una etiqueta de alergia por fuera del récord?
  followUps:
    - What about on the door?
    - And the whiteboard?
  keywords: [chart holder, whiteboard, exam room door, X-ray viewer, alert stickers, name on door]
  answer: >-
    Yes, you may put charts on exam room doors and use whiteboards, door names and care signs, when
    they support care and you use reasonable safeguards. HHS guidance says a passerby's glimpse in
    these settings can be a permitted incidental disclosure. Face charts toward the wall, limit and
    supervise access to clinical areas, and place boards and X-ray viewers away from public traffic.
    Show only the minimum necessary. A posted schedule listing full names and procedures where each
    patient can read it is hard to justify, so move it, cover it or cut it down. Clear the previous
    patient's images and papers before the next one comes in.
  citations: ["164.502(a)(1)(iii)", "164.530(c)(2)(ii)", "164.502(b)"]

- id: posting-the-daily-schedule
  question: Can we post the daily schedule where patients can see it?
  alsoAsked:
    - Can we hang the day sheet in the operatory?
    - I saw the day's patient list taped to the wall. Is that okay?
    - Can the appointment book lie open on the front counter?
    - Is it okay to leave the schedule up on the monitor by the dental chair?
    - We tape the day sheet to the wall in each operatory. Is that okay?
    - Our huddle printout with names and procedures sits by the sink where patients can read it. Problem?
    - Eaglesoft shows today's appointments on the chairside screen all day. Do we need to hide it?
    - The doctor likes today's lineup pinned up in the hallway. Can we keep doing that?
    - Can the day sheet hang in the op?
    - Where should we stick the printed schedule?
    - First names only on the posted schedule?
    - Appointment book open at the window okay?
    - Schedule inside a cabinet door fine?
  askedInSpanish:
    - ¿Podemos pegar la agenda del día donde la vean los pacientes?
    - ¿Se puede colgar la lista de citas en el cuarto de tratamiento?
    - ¿Está bien dejar el libro de citas abierto en el mostrador?
  followUps:
    - What about the day's schedule?
    - What if we cover it up?
    - Can it hang in the back?
  keywords: [posted schedule, day sheet, appointment book, operatory, patient list on wall]
  answer: >-
    Keep a daily schedule with names and procedures out of patients' view. HIPAA does not ban
    posting one for staff, but it requires reasonable safeguards and only the minimum necessary
    information. A passing glimpse despite your precautions is a permitted incidental disclosure. A
    list that every patient can read from the chair or the counter is hard to justify that way. Put
    it inside a cabinet door or in a staff area, cover it, or cut it down to times and first names.
    Turn monitors away, close the appointment book between uses, and shred printed schedules at the
    end of the day.
  citations: ["164.530(c)(2)(ii)", "164.502(a)(1)(iii)", "164.502(b)"]

- id: leaving-voicemail
  question: May we leave a voicemail for a patient?
  alsoAsked:
    - May a doctor's office leave messages on an answering machine?
    - What may we say in a voicemail for a patient?
    - Can we leave a reminder message without written consent?
    - Is it okay to state the practice name when the call goes to the mailbox?
    - Can we leave a message on a work phone?
    - What is a safe script when the patient does not pick up?
    - May a pharmacy record a message that a prescription is ready?
    - Are we allowed to leave a message on a patient's machine?
    - I called to confirm tomorrow's cleaning and got the answering machine. What can I say?
    - Her greeting is just a robot reading the number. Should I still leave a message?
    - The only number we have is his desk at work, and it goes to voicemail. How much do I say?
    - A patient never picks up and we need to move her visit. Can I leave that on her cell?
    - What's a safe voicemail script?
    - Can I say our office name after the beep?
    - Need permission to leave a message?
    - Got her voicemail. Hang up or talk?
    - Okay to leave the appointment time on a machine?
  askedInSpanish:
    - ¿Podemos dejar un mensaje de voz a un paciente?
    - ¿Qué se puede decir en la contestadora?
    - ¿Está permitido dejar el recordatorio de la cita en el buzón de voz?
    - Si no contesta, ¿le puedo dejar un voicemail?
  followUps:
    - Can we leave a message?
    - What if it goes to voicemail?
    - What if nobody picks up?
    - What can I say after the beep?
  keywords: [voicemail, answering machine, phone message, callback number, script, missed call]
  answer: >-
    Yes, you may leave a brief voicemail for a patient, such as an appointment reminder, without
    written permission. Because someone else might listen, HHS guidance says to limit what you
    reveal, as a reasonable safeguard. Your name, a callback number and what is needed to confirm an
    appointment are usually enough. Leave out test results, diagnoses and medication names unless
    the patient has asked for detailed messages at that number, and take extra care with shared or
    work phones. If the practice's name is itself revealing, consider omitting it. You must
    accommodate a reasonable request for confidential communications, such as to use another number
    or not to leave messages, so record each patient's preference and check it before dialing.
  citations: ["164.506(c)(1)", "164.530(c)(2)(i)", "164.522(b)(1)(i)"]

- id: test-results-on-voicemail
  question: Can we leave test results on a patient's voicemail?
  alsoAsked:
    - Can we leave lab results on the answering machine?
    - Do we need the patient's okay to leave a detailed message?
    - The clinic left my diagnosis on my home machine. Is that allowed?
    - Can I say in the message that the labs were normal?
    - Can we name the medication in a voicemail?
    - Her strep came back positive and she isn't answering. Can I leave that on her voicemail?
    - The biopsy was benign and I'd hate for him to worry all weekend. Can I say so in a message?
    - A patient told us to just leave her A1C on her cell's voicemail. Is that okay?
    - The nurse leaves "your Pap was fine" on answering machines. Should she stop?
    - Can I leave "all clear" on the machine?
    - Bloodwork numbers in a voicemail?
    - Okay to record that the X-ray showed nothing?
    - Negative results on voicemail okay?
    - Can the voice message name her diagnosis?
  askedInSpanish:
    - ¿Podemos dejar los resultados del laboratorio en el buzón de voz?
    - ¿Se puede decir el diagnóstico en un mensaje de voz?
    - Me dejaron el resultado de la biopsia en la contestadora, ¿eso es legal?
  followUps:
    - Can we include the results in the message?
    - What about lab results?
    - What if she said detailed messages are fine?
    - Even if they're normal?
    - What if she said to leave details?
  keywords: [test results, lab results, voicemail, detailed message, diagnosis, answering machine]
  answer: >-
    Leave test results on voicemail only if the patient has agreed to detailed messages at that
    number. Otherwise give your name and number and ask for a call back. HIPAA has no outright ban
    and requires no consent form, but it does require reasonable safeguards, and HHS guidance says
    to limit what a message reveals because someone else may hear it. Treat normal results,
    diagnoses and medication names the same way. Ask at intake which number is private and what you
    may say there, and note the answer in the chart. You must accommodate a reasonable request for
    confidential communications, such as to use another number or to leave no messages.
  citations: ["164.530(c)(2)(i)", "164.522(b)(1)(i)", "164.502(a)(1)(i)"]

- id: message-with-household-member
  question: May we leave a message with whoever answers the patient's phone?
  alsoAsked:
    - The patient's husband picked up. What can we tell him?
    - Can a provider leave word with a family member when the patient is not home?
    - My roommate took a call from my doctor and learned about my appointment.
    - Can we ask a child or housekeeper to pass along a message?
    - A coworker answered the patient's line. Can we ask for a call back?
    - Is it okay to confirm tomorrow's visit with the patient's mother?
    - What do we do when somebody else answers our call?
    - Can we tell his wife to have him ring us back?
    - I called to confirm and the patient's teenage son picked up. Can I leave word with him?
    - Her roommate answered and asked what it's regarding. What do I say?
    - Some man answered the patient's cell and offered to take a message. How much can I tell him?
    - We rang the house about lab results and got the housekeeper. Can I ask for a call back?
    - His wife picked up. Leave a message?
    - Someone else answered. Now what?
    - Can I tell her mom to have her call us?
    - Okay to confirm the appointment with whoever's home?
    - Babysitter answered the patient's phone.
  askedInSpanish:
    - ¿Podemos dejar un recado con quien conteste el teléfono?
    - Llamé para confirmar la cita y contestó la esposa, ¿qué le digo?
    - ¿Se le puede dejar el mensaje a un familiar si el paciente no está en casa?
  followUps:
    - What if someone else answers?
    - What if his wife picks up?
    - What if somebody else picks up?
    - Can I leave word with them?
  keywords: [someone else answers, household member, roommate, pass a message, home phone, patient not home, call back]
  answer: >-
    Yes, you may leave a brief message, without medical details, with a family member or other
    person who answers the patient's phone. HHS guidance says to use professional judgment about
    whether this is in the patient's best interest and to limit what you say. Usually that means
    your name, number and a request to call back, or a simple appointment confirmation. Do not give
    results or the reason for the visit to someone who merely happened to pick up. You may say more
    to a person you know is involved in that care, if the patient has not objected. Check first for
    a confidential communications request to use a different number or to speak only with the
    patient.
  citations: ["164.510(b)(3)", "164.522(b)(1)(i)"]

- id: appointment-reminders
  question: Do we need permission to send appointment reminders?
  alsoAsked:
    - Are appointment reminders allowed without an authorization?
    - Can we text patients to confirm tomorrow's visit?
    - Is a six-month cleaning recall considered marketing?
    - What details can go in an automated reminder call?
    - I never agreed to get reminder messages from my dentist.
    - May we contact people who are overdue for a checkup?
    - Can we send a missed-appointment notice?
    - Can a reminder include the doctor's name and time?
    - We want Weave to ping patients the day before their visit. Do they have to sign something?
    - Our recall system nags people who are overdue for a six-month cleaning. Is that allowed?
    - The robocall says "your colonoscopy is Tuesday at nine." Is that too much for a reminder?
    - We had five no-shows this week and want to start confirming visits. Any HIPAA problem?
    - What can a confirmation say?
    - Are recall notices marketing?
    - Can the reminder mention the root canal?
    - Okay to send "see you tomorrow at 3"?
    - Auto-confirmations need a release?
  askedInSpanish:
    - ¿Necesitamos permiso para mandar recordatorios de citas?
    - ¿Podemos confirmar el turno por mensaje de texto?
    - ¿Se le puede avisar al paciente que ya le toca la limpieza?
  followUps:
    - What about appointment reminders?
    - Can we text the reminder?
    - What if it's just a reminder?
    - Can it say what the visit's for?
  keywords: [appointment reminder, recall notice, confirmation text, robocall, overdue checkup, no-show, automated reminder]
  answer: >-
    You may send appointment reminders by phone, text, email or mail without the patient's
    authorization. HHS guidance says they are part of treatment, and your own recall notices for due
    checkups are not marketing. Keep the content to the date, time, practice and callback number,
    and leave out the procedure or condition. Verify numbers and addresses, and accommodate
    reasonable requests to be contacted another way (confidential communications). Texts and emails
    need reasonable safeguards, and an outside reminder service needs a business associate
    agreement. Separate federal and state telephone laws govern automated calls and texts, so
    collect contact preferences at intake and honor opt-outs.
  citations: ["164.506(c)(1)", "164.501", "164.522(b)(1)(i)"]

- id: postcards-and-mail
  question: Can we mail postcards, bills or results to a patient's home?
  alsoAsked:
    - Are reminder postcards a HIPAA violation?
    - Can a recall card mention the treatment that is due?
    - My roommate read the card my dentist mailed me.
    - My diagnosis showed through the envelope window.
    - May a provider send PHI by regular U.S. mail?
    - Do we have to use a sealed letter for recall cards?
    - Can statements be mailed to the family address?
    - We send cards with a cartoon tooth saying it's time for a cleaning. Can the mailman see that?
    - The doctor wants to save on stamps by putting past-due balances on postcards. Is that okay?
    - We mail normal Pap results on a fold-over card. Should it be in an envelope?
    - Patients address their own recall cards and we mail them later. Is that allowed?
    - Recall postcards still okay?
    - Can lab results go by snail mail?
    - Must bills go certified?
    - What can a postcard say?
    - Okay to mail a statement to the house?
  askedInSpanish:
    - ¿Podemos mandar postales de recordatorio a la casa del paciente?
    - ¿Se pueden enviar resultados por correo regular?
    - ¿La factura tiene que ir en sobre cerrado?
  followUps:
    - What about a postcard?
    - Can we mail it instead?
    - Does it need an envelope?
    - What about on a postcard?
  keywords: [postcard, envelope, postal mail, return address, window envelope, certified mail, mailed statement]
  answer: >-
    You may mail reminder postcards to a patient's home, but bills and results belong in a sealed
    envelope. Ordinary mail is allowed with reasonable safeguards and no authorization, and HIPAA
    does not require certified delivery. Keep a postcard to a simple reminder or greeting, with
    nothing about a condition, test or balance. Put results and bills in a sealed envelope addressed
    to the patient, and check that nothing sensitive shows through a window. Consider a plain return
    address if your specialty is revealing. You must accommodate a reasonable request for
    confidential communications, such as an envelope or a different address. Check addresses and
    contents before sending, because misdirected mail can be a breach.
  citations: ["164.530(c)(2)(i)", "164.506(c)(1)", "164.522(b)(1)(i)"]

- id: birthday-and-holiday-cards
  question: May we send patients birthday or holiday cards?
  alsoAsked:
    - Is it okay to mail Christmas cards to our patient list?
    - Can we text a patient happy birthday?
    - Can the office send a get-well card after surgery?
    - Can we use birth dates from the chart to send greetings?
    - The team signs a birthday card for every patient. Is that allowed?
    - We'd like to mail Christmas cards to everybody we saw this year. Any HIPAA issue?
    - Our software can text "Happy birthday" automatically. Can we turn that on?
    - A longtime patient just had a baby and we want to mail her a congratulations card. Okay?
    - Birthday cards okay?
    - Can we send Thanksgiving greetings?
    - Can we pull a birthday list for cards?
    - Is a holiday e-card marketing?
    - Okay to mail a thinking-of-you card?
  askedInSpanish:
    - ¿Podemos mandar tarjetas de cumpleaños a los pacientes?
    - ¿Se puede enviar una postal de Navidad a nuestra lista de pacientes?
    - ¿Está bien felicitar a un paciente por texto en su cumpleaños?
  followUps:
    - What about birthday cards?
    - Even just a birthday card?
    - What about at Christmas?
  keywords: [birthday card, holiday card, greeting, Christmas card, get-well card]
  answer: >-
    Yes, you may send a plain birthday or holiday greeting privately to your own patient. The rule
    does not mention cards, but they are commonly treated as customer service, which is a health
    care operation, and a greeting that promotes nothing is not marketing. Leave out health details,
    use an envelope if your specialty is revealing, and accommodate a reasonable request to use
    another address. A company that mails or texts them for you needs a business associate
    agreement. Adding another company's advertisement generally needs the patient's authorization.
    So does a public greeting, such as one on social media, because it reveals that the person is
    your patient.
  citations: ["164.506(c)(1)", "164.501", "164.508(a)(3)", "164.522(b)(1)(i)"]

- id: faxing-and-phoning-other-providers
  question: May we fax patient information to another office?
  alsoAsked:
    - Is faxing medical records allowed under HIPAA?
    - Can we fax records without a confidentiality cover sheet?
    - Can a physician share PHI with another provider by fax, phone or email?
    - What precautions should we take before sending a fax?
    - Where should the fax machine sit?
    - Can the lab fax results to us?
    - Can we fax a number we use all the time without calling ahead?
    - My doctor faxed my chart to a specialist. Is that secure enough?
    - The specialist's office only takes faxes. Can I send the referral notes that way?
    - A clinic gave me a fax number we've never used. Should I confirm it before sending?
    - A patient was shocked that we faxed her chart to her surgeon. Did we do wrong?
    - Our fax to the hospital would land at a nurses' station. Can we still send it?
    - Okay to fax the orthodontist?
    - Can labs go to her other doctor by fax?
    - Call ahead before faxing another clinic?
    - Speed dial for offices we fax a lot?
    - Can I fax a chart across town?
  askedInSpanish:
    - ¿Podemos mandar el expediente por fax a otro consultorio?
    - ¿Está permitido faxear resultados al especialista?
    - ¿Qué cuidados hay que tener al enviar récords por fax?
  followUps:
    - Can we fax them?
    - Is fax okay for that?
    - Can I just fax it over?
    - Should I call their office first?
  keywords: [fax, cover sheet, fax number, facsimile, speed dial, confidentiality statement, e-fax]
  answer: >-
    Yes, you may fax patient information whenever the disclosure itself is permitted, such as to
    another treating provider, which needs no authorization. The same goes for phone and email,
    provided you use reasonable safeguards. HHS guidance suggests confirming a fax number you do not
    use regularly and programming frequent numbers to prevent misdialing. A cover sheet is not
    specifically required, but one without patient details is a sensible precaution. Keep the
    machine away from the public and collect incoming pages promptly. Email and online fax also
    bring in the Security Rule, and a fax service that stores your documents needs a business
    associate agreement. Assess any misdirected fax as a possible breach.
  citations: ["164.506(c)(2)", "164.530(c)(1)", "164.514(h)(1)"]

- id: interpreters
  question: Do we need the patient's authorization to use an interpreter?
  alsoAsked:
    - Must a provider get written permission before disclosing PHI to a translator?
    - Can the patient's daughter translate during the visit?
    - Does a telephone language line need a business associate agreement?
    - May our bilingual receptionist interpret?
    - Can we bring in a sign language interpreter without a release?
    - The patient speaks only Spanish and brought a friend. Can we talk through him?
    - Can we call a deaf patient through a relay service?
    - Is the person translating for me bound to keep it private?
    - A patient speaks only Creole and brought her cousin to translate. Does she have to sign anything?
    - Our bilingual receptionist translates in the exam room. Is that okay under HIPAA?
    - A deaf patient called through a video relay operator. Can I discuss his care?
    - We booked a sign language interpreter for Thursday. Do we need the patient's release?
    - Can her son translate?
    - Consent needed for a translator?
    - Okay to use a language line with a patient?
    - Can a friend from church interpret?
    - Is a TTY relay call allowed?
  askedInSpanish:
    - ¿Hace falta autorización del paciente para usar un intérprete?
    - ¿Puede la hija traducir durante la consulta?
    - ¿La recepcionista bilingüe puede servir de traductora?
  followUps:
    - What if she needs a translator?
    - What if someone's translating?
    - Can a relative do the translating?
  keywords: [interpreter, translator, language line, sign language, limited English, relay service, TTY, bilingual staff]
  answer: >-
    You may communicate through an interpreter without the patient's authorization. HHS guidance
    describes three routes. The interpreter may be part of your workforce, an outside service
    working under a business associate agreement, or a relative, friend or other person the patient
    chooses. In the last case, the patient's agreement or your reasonable inference that they do not
    object is enough, and HIPAA does not bind that companion. HHS guidance also says a public
    telecommunications relay service for people with hearing or speech disabilities needs no
    business associate agreement. Civil rights laws separately may require a qualified interpreter
    and limit reliance on relatives, especially children.
  citations: ["164.506(c)(1)", "164.510(b)(2)", "164.502(e)(1)"]

- id: group-therapy-and-shared-visits
  question: Can we run group therapy or shared appointments without authorizations?
  alsoAsked:
    - Are disclosures in a group counseling session permitted?
    - Do participants in a diabetes class have to sign a release?
    - Another member of my therapy group repeated what I said. Is that a HIPAA violation?
    - May a therapist discuss one member's progress in front of the others?
    - Does family counseling need a HIPAA form?
    - Are group medical visits allowed?
    - Are support group attendees bound by confidentiality law?
    - Can we share a class roster among participants?
  askedInSpanish:
    - ¿Se necesita autorización para hacer terapia de grupo?
    - ¿Los que vienen a la clase de diabetes tienen que firmar un permiso?
    - Alguien de mi grupo de apoyo contó lo que dije, ¿eso viola HIPAA?
  keywords: [group therapy, shared medical appointment, support group, family counseling, participants, class, group session]
  answer: >-
    Group therapy and shared visits do not require a HIPAA authorization. HHS guidance says
    disclosures in a group therapy setting are treatment disclosures, and a patient's choice to take
    part shows they accept that others present will hear. Explain the format beforehand, and ask
    before raising something from a person's chart that they have not shared. Do not circulate
    members' contact details without permission. HIPAA binds your practice but not the other
    participants, so it offers no remedy when a member repeats something. A written confidentiality
    pledge for the group is good practice. Substance use programs and state mental health laws may
    require more.
  citations: ["164.506(c)(1)", "164.510(b)(2)", "164.502(a)(1)(iii)"]

- id: observers-and-sales-reps
  question: Can a sales rep or job shadow sit in on a patient's visit?
  alsoAsked:
    - May a drug representative observe appointments?
    - A high school student wants to shadow our dentist. What is required?
    - Can a device company technician be in the room during a procedure?
    - Is a confidentiality agreement enough for a visitor in the clinical area?
    - May a pharma rep go through our charts to find candidates for a medicine?
    - There was a stranger watching my exam and nobody asked me.
    - Can the doctor's friend tour the treatment area during clinic hours?
    - Can I bring my teenager to work to watch patient care?
    - The doctor's nephew is thinking about dental school and wants to watch for a day. Is that okay?
    - A Pfizer rep asked to tag along into exam rooms. Do patients have to sign?
    - A high schooler wants to shadow for career week and will sign our confidentiality form. Enough?
    - The implant company's rep will be chairside helping with placement. Is that allowed?
    - Can a drug rep watch a visit?
    - Can my kid hang out and watch procedures?
    - Can a rep flip through charts for candidates?
    - Job shadowing okay?
    - Can a visiting friend observe a surgery?
  askedInSpanish:
    - ¿Puede un visitador médico entrar a la consulta con el paciente?
    - Un estudiante de high school quiere observar al dentista, ¿qué hace falta?
    - ¿El representante de los implantes puede estar en el procedimiento?
  followUps:
    - What about someone who is only shadowing?
    - And a drug rep?
    - What if they're only watching?
  keywords: [observer, job shadowing, sales representative, drug rep, device rep, visitor, tour, sit in]
  answer: >-
    A sales rep, job shadow or other outsider who is there only to watch or to sell generally needs
    each patient's written authorization before seeing identifiable care or records. A
    confidentiality pledge from the visitor is not a substitute. Never let a sales representative
    search charts for prospects. Two situations differ. Students and trainees in a supervised
    training program may take part as health care operations. HHS guidance also says a device
    company representative who helps with the proper use or fitting of a device for a particular
    patient can be acting as a health care provider, so sharing for that treatment is allowed.
    Introduce any observer, and let the patient decline.
  citations: ["164.508(a)(1)", "164.502(a)", "164.506(c)(2)"]

- id: patients-recording-in-the-office
  question: Does HIPAA stop patients from recording or taking photos in our office?
  alsoAsked:
    - Can I record my own doctor's appointment?
    - A parent is filming in the waiting room. Is that our violation?
    - May we post a no-cameras sign and cite HIPAA?
    - Is it illegal for a visitor to take a selfie with other patients in the background?
    - Can a patient livestream a procedure?
    - The clinic told me taping the visit breaks federal privacy law.
    - Another patient posted that she saw me at the clinic. Did she violate HIPAA?
    - Should we have a cell phone photo policy for visitors?
    - A dad is filming his kid's first cleaning on his phone. Does HIPAA forbid that?
    - A woman is livestreaming from our waiting room with other patients behind her. What should we do?
    - A patient secretly taped his talk with the doctor. Did he break HIPAA?
    - We want a "no photos or video" sign in the lobby. Can it say HIPAA requires it?
    - Can patients take selfies in the chair?
    - Patient wants to record the consult.
    - Can we ban filming?
    - Someone's FaceTiming in the treatment area.
    - Is a visitor's TikTok our violation?
  askedInSpanish:
    - ¿Puede un paciente grabar la consulta con su celular?
    - Una mamá está filmando en la sala de espera, ¿es violación de HIPAA?
    - ¿Podemos prohibir que los pacientes tomen fotos en la clínica?
  followUps:
    - What if the patient is the one filming?
    - What if the patient's the one filming?
    - Can we make them stop recording?
  keywords: [patient recording, filming, selfie, no-camera policy, visitor photos, audio recording, livestream, phones in waiting room]
  answer: >-
    HIPAA does not stop patients or visitors from recording or taking photos, because it regulates
    only covered entities and their business associates. State recording laws may still require
    everyone's consent. Your own duty is to take reasonable steps to protect other patients'
    information, including keeping screens, charts and treatment out of a visitor's camera view. You
    may adopt an office policy that bans or limits recording, particularly in shared areas. Present
    it as your policy, since HIPAA neither forbids patient recordings nor gives a right to make
    them. Ask anyone who has filmed other patients to stop and delete it.
  citations: ["164.500(a)", "164.530(c)(2)(i)", "164.502(a)"]

- id: clinical-photos-and-recordings
  question: May we photograph or record patients for their care?
  alsoAsked:
    - Do clinical photos require a HIPAA authorization?
    - Can we take a picture of a wound for the chart?
    - Are intraoral images protected health information?
    - May we keep an ID headshot in the patient's file?
    - Can the doctor record the visit to help write the note?
    - Can we record patient phone calls for quality?
    - My dermatologist took pictures of me without a form. Is that okay?
    - We snap a headshot of each new patient for the chart. Do they need to sign?
    - The doctor photographs moles to compare at the next visit. Is that allowed?
    - We take intraoral pictures to support crown claims. Does that need an authorization?
    - The physician wants to tape visits to help write his notes. Does HIPAA allow it?
    - Photos just for the chart okay?
    - Release needed for ortho progress pictures?
    - Can we video a patient's gait for treatment?
    - Are wound pictures part of the record?
    - Can we photograph a rash for her file?
  askedInSpanish:
    - ¿Podemos tomarle fotos al paciente para su expediente?
    - ¿Hace falta autorización para las fotos intraorales?
    - ¿El médico puede grabar la visita para escribir la nota?
  followUps:
    - What if the photos are only for the chart?
    - What if it's only for the chart?
    - Do we need a form to take the picture?
  keywords: [clinical photography, wound photo, intraoral pictures, visit recording, call recording, scribe]
  answer: >-
    HIPAA lets you make photos and recordings for treatment, payment or health care operations
    without an authorization. That can include wound photos, chart headshots, recordings used to
    write notes and security video of common areas. If they identify a patient, protect them like
    the rest of the record. Use approved devices, limit access, and have a business associate
    agreement with any vendor that stores or processes them. Publicity or advertising use needs a
    signed authorization. State laws may require consent to photograph or to record sound, so tell
    patients and ask first. Keep security cameras out of places where people undress.
  citations: ["164.506(c)(1)", "160.103", "164.508(a)(1)"]

- id: security-cameras-in-the-office
  question: May we have security cameras in the office?
  alsoAsked:
    - Are security cameras allowed in the waiting room?
    - Can we put a video doorbell or camera at the front desk?
    - Is surveillance video of patients okay under HIPAA?
    - Can we record the hallways and lobby?
    - After a break-in the doctor bought a Ring camera for the lobby. Is that allowed?
    - We want a Nest cam over the front desk to watch the cash drawer. Any HIPAA problem?
    - The alarm company suggests cameras in every exam room. Should we?
    - Our hallway cameras pick up sound as well as video. Is that okay?
    - CCTV in the waiting room okay?
    - Do we need a sign about the cameras?
    - Who can watch the lobby footage?
    - Video doorbell at the patient entrance?
    - Can a surveillance cam face the check-in screen?
  askedInSpanish:
    - ¿Podemos tener cámaras de seguridad en la sala de espera?
    - ¿HIPAA permite videovigilancia en el consultorio?
    - ¿Se puede poner una cámara en la recepción?
  followUps:
    - What about security cameras?
    - Can the cameras have sound?
    - Even in the waiting room?
  keywords: [security camera, surveillance video, CCTV, video doorbell, footage, lobby camera]
  answer: >-
    Yes, you may use security cameras in entrances, hallways and the waiting room. HIPAA neither
    bans nor requires them. Treat footage that identifies patients as protected health information:
    limit who can watch it, secure the recorder and include it in your risk analysis. A company that
    stores that video for you needs a business associate agreement. Aim cameras away from screens
    and charts, and keep them out of exam rooms, restrooms and other places where people undress.
    State law may require notice, or everyone's consent to record sound, so post a sign and leave
    the microphone off. Never post footage of a patient online without their signed authorization.
  citations: ["164.506(c)(1)", "164.530(c)(1)", "164.502(e)(1)"]
