- id: right-to-amend
  question: Can patients have errors in their records corrected?
  alsoAsked:
    - There's a mistake in my medical chart. How do I fix it?
    - What is the right to amend?
    - A patient says our note is wrong and wants it changed. What do we do?
    - My file lists a medication I never took.
    - Can we require amendment requests in writing with a reason?
    - Can I add missing information to my record?
    - Does the right to request a correction cover billing records?
    - Is there a time limit on asking to fix an old entry?
    - My record lists a condition or habit that I do not have. How do I get it changed?
    - A patient says the note about her is untrue and wants it fixed.
    - Can a patient change her record?
    - A patient saw "smoker" in her chart and says she's never smoked. She wants it fixed. What now?
    - He says the note lists the wrong tooth and asked us to correct it. What's the process?
    - A woman read her portal and found an allergy she doesn't have. Can she make us change it?
    - A patient left a letter saying his history is full of mistakes. How do we handle it?
    - She wants her chart fixed.
    - Can patients dispute what the doctor wrote?
    - Wrong weight in his record and he wants it corrected.
    - Can we ask for correction requests in writing?
    - Patient says our note is wrong. Now what?
  askedInSpanish:
    - Hay un error en mi expediente médico, ¿cómo lo corrijo?
    - Un paciente quiere que cambiemos algo de su récord, ¿qué hacemos?
    - ¿Tiene el paciente derecho a enmendar su historia clínica?
  followUps:
    - What if they say something in it is wrong?
    - Can we make them put it in writing?
    - What if she says it's wrong?
    - Can he get it fixed?
  keywords: [amendment, correct my record, error in chart, inaccurate information, wrong diagnosis, amendment request]
  answer: >-
    Patients may ask you to correct (amend) wrong or incomplete information in their medical or
    billing records, and you must answer within 60 days. The right lasts as long as you keep the
    records. You may require a written request with a reason, if you tell patients so beforehand.
    One 30-day extension is possible. Accepting means adding or linking the correction, not
    necessarily erasing the original. You may deny the request on limited grounds, such as that the
    record is already accurate and complete, and the patient may then file a statement of
    disagreement. Document the title of the person or office that handles these requests.
  citations: ["164.526(a)(1)", "164.526(b)(1)", "164.526(b)(2)(i)", "164.526(f)"]

- id: amendment-deadline
  question: How long do we have to answer a request to amend a record?
  alsoAsked:
    - What is the deadline for acting on a correction request?
    - I asked my doctor to fix my chart. When should I hear back?
    - Can we extend the time for an amendment?
    - Is it 30 or 60 days to respond to a request to change a record?
    - The physician is on leave and can't review the disputed note. Do we get more time?
    - How quickly must a covered entity act on an amendment?
    - My request to correct an error has gone unanswered for months.
    - What has to be done by day 60 of an amendment request?
    - She wants a mistake in her chart corrected. When is our answer due?
    - A patient asked us to correct a mistake in her chart. What is the deadline to reply?
    - A correction request has sat on the doctor's desk for five weeks. When is it due?
    - How many days to answer a chart fix request?
  askedInSpanish:
    - ¿Cuántos días tenemos para responder a una solicitud de corrección del expediente?
    - Pedí que arreglaran un error en mi récord, ¿cuándo me tienen que contestar?
    - ¿Se puede extender el plazo para enmendar la historia clínica?
  followUps:
    - How long do we have to answer?
    - Can we extend it?
    - What if we need longer?
    - What if we need more time?
  keywords: [amendment deadline, 60 days, 30-day extension, correction time limit, response time, 90 days]
  answer: >-
    You have 60 days from receiving a request to amend or correct a record, and may extend that once
    by up to 30 days. By then, either make the amendment and tell the patient, or send a written
    denial. You may accept part and deny part. The extension, for at most 90 days in all, is for
    when you cannot finish in time. To use it, write to the patient within the first 60 days with
    the reason for the delay and the date you will finish. Silence is not a valid denial, and a
    patient who gets no answer may complain to you or to the HHS Office for Civil Rights.
  citations: ["164.526(b)(2)(i)", "164.526(b)(2)(ii)"]

- id: amendment-denial
  question: When may we refuse to amend a record?
  alsoAsked:
    - Do we have to change a diagnosis because the patient disagrees?
    - What are the grounds for denying an amendment?
    - The error is in a report that another provider wrote. Must we fix it?
    - What must an amendment denial letter say?
    - Can my doctor decline to correct my chart?
    - The physician stands by her note. How do we turn down the request?
    - The doctor who made the entry has died. Who can amend it?
    - A patient wants us to reword the visit so insurance will pay. Can we say no?
    - She wants "obese" changed, but the doctor says it's accurate. Can we refuse?
    - Can we say no to rewriting a correct note?
  askedInSpanish:
    - ¿Podemos negarnos a corregir el expediente?
    - ¿Hay que cambiar un diagnóstico porque el paciente no está de acuerdo?
    - ¿Qué lleva la carta para rechazar una enmienda al récord?
  followUps:
    - Do we have to make the change?
    - Can we say no?
    - What if the doctor thinks it's right?
    - Can we refuse?
    - What if the doctor thinks it is right as it is?
  keywords: [deny amendment, accurate and complete, not created by us, originator, amendment denial letter, clinical opinion]
  answer: >-
    You may refuse to amend a record on only four grounds: it is accurate and complete, it is
    outside the designated record set, the patient has no right to inspect it, or you did not create
    it. The last ground fails if the patient gives a reasonable basis to believe the author is no
    longer available to act. Send a plain-language written denial within 60 days, unless properly
    extended. Give the reason, explain how to file a statement of disagreement, and say that the
    patient may instead have the request and denial included with future disclosures. Explain how to
    complain to you or HHS, with your contact's name or title and phone number.
  citations: ["164.526(a)(2)", "164.526(d)(1)"]

- id: amendment-statement-of-disagreement
  question: What can a patient do after an amendment request is denied?
  alsoAsked:
    - What is a statement of disagreement?
    - My doctor won't fix my record. Can I add my side?
    - Can we limit the length of a patient's written objection?
    - May we write a rebuttal?
    - Must the dispute be sent along with future releases of the chart?
    - Is there an appeal when a correction is refused?
    - Where do we file a patient's letter contesting a note?
    - How do I make sure other doctors know I dispute an entry?
    - We refused to change the note and he sent a three-page rebuttal. Must it go in the chart?
    - Can she add her side after we say no?
  askedInSpanish:
    - El médico no quiso corregir mi expediente, ¿qué puedo hacer?
    - ¿Qué es una declaración de desacuerdo?
    - ¿Puede el paciente agregar su versión al récord si rechazamos el cambio?
  followUps:
    - What if they still disagree?
    - Can they appeal?
  keywords: [statement of disagreement, rebuttal, disputed entry, patient's objection, future disclosures, contest the record]
  answer: >-
    A patient whose amendment is denied may submit a written statement of disagreement, and you must
    accept it, though you may reasonably limit its length. You may write a rebuttal, and must give
    the patient a copy if you do. Attach or link the request, the denial and any statement and
    rebuttal to the disputed entry. Whenever you later disclose that entry, include this material or
    an accurate summary. If the patient files no statement, you must include the request and denial
    only if they ask. HIPAA provides no appeal on the merits, but the patient may complain to you or
    to HHS.
  citations: ["164.526(d)(2)", "164.526(d)(3)", "164.526(d)(4)", "164.526(d)(5)"]

- id: amendment-acceptance
  question: What must we do after agreeing to amend a record?
  alsoAsked:
    - How do we make a correction in the chart properly?
    - Do we have to notify others that a record was amended?
    - Is an addendum enough?
    - Will my insurer and specialists be told about the fix?
    - Another provider sent us notice of an amendment. Must we update our copy?
    - Do business associates need to get the corrected information?
    - What are the steps for accepting an amendment?
    - Should we overwrite the wrong entry or append to it?
    - The patient was right and we charted the wrong side. Who do we tell once it's fixed?
    - We agreed to the fix. Addendum or delete?
  askedInSpanish:
    - Aceptamos corregir el expediente, ¿qué pasos siguen?
    - ¿Se borra el error del récord o se añade una nota?
    - ¿Hay que avisar a otros médicos de la corrección en la historia clínica?
  followUps:
    - How do we make the change?
    - Who else do we have to tell?
  keywords: [addendum, append, accept amendment, notify recipients, notice of amendment, corrected information]
  answer: >-
    After agreeing to amend a record, add or link the correction to each affected entry, tell the
    patient and pass it on to those who need it. A dated addendum that leaves the original readable
    is the usual method. Within the 60-day deadline, tell the patient you have accepted it, ask who
    else needs it, and get their agreement to notify those people. Then make reasonable efforts,
    within a reasonable time, to send it to those the patient names and to anyone you know holds the
    information and might rely on it to the patient's harm, including business associates. If
    another covered entity notifies you of an amendment it made, you must amend your own copy too.
  citations: ["164.526(c)", "164.526(c)(3)", "164.526(e)"]

- id: amendment-fee
  question: Can we charge a patient for amending their record?
  alsoAsked:
    - Is there a fee to correct a mistake in my chart?
    - May we bill for the doctor's time reviewing a correction request?
    - The office wants $25 to fix an error in my file. Is that allowed?
    - The doctor spent an hour on a patient's correction request. Can we bill her?
    - Fee for fixing a chart?
  askedInSpanish:
    - ¿Podemos cobrar por corregir el expediente?
    - ¿Cuesta algo pedir que arreglen un error en mi récord?
    - ¿Hay algún cargo por enmendar la historia clínica?
  followUps:
    - Can we charge for that?
    - Is there a fee?
  keywords: [amendment fee, charge for correction, cost to amend]
  answer: >-
    HIPAA provides for no fee to amend a record, so do not charge a patient for making, reviewing or
    denying a correction request. The rule allows cost-based fees for copies of records and for a
    second accounting of disclosures within 12 months, but its amendment section has nothing like
    them. The conditions it does let you set are that the request be in writing and give a reason,
    if you tell patients so in advance. You must answer within 60 days, with one 30-day extension
    possible. If the patient then wants a copy of the corrected record, your usual reasonable,
    cost-based copy fee may apply.
  citations: ["164.526(b)(1)", "164.526(b)(2)", "164.524(c)(4)"]

- id: no-right-to-delete
  question: Can patients have their records deleted?
  alsoAsked:
    - Is there a right to be forgotten under HIPAA?
    - Can I make my doctor erase a diagnosis?
    - A former patient demands that we destroy her whole file. Must we?
    - How do I get something embarrassing removed from my chart?
    - Does the right to amend include expunging information?
    - Can I have my data wiped when I leave a practice?
    - Someone sent us a data deletion request. What do we say?
    - Can I take back something I told my physician so it's off the record?
    - A patient wants a diagnosis or a visit wiped from her chart.
    - An angry patient told us to erase everything we have on her. Do we have to?
    - He wants the mention of marijuana scrubbed from his chart before he applies for insurance. Must we?
    - A woman who's leaving the practice asked us to shred her file. Can she make us?
    - Someone emailed demanding his right to be forgotten. Does that apply to our charts?
    - Can she make us purge her file?
    - Patient says take me out of your system.
    - Must we zap a visit if he asks?
    - Can a patient have an old diagnosis erased?
    - He wants his chart destroyed.
  askedInSpanish:
    - ¿Puede un paciente exigir que borremos su expediente?
    - ¿Cómo elimino un diagnóstico de mi historia clínica?
    - Un expaciente quiere que destruyamos su récord, ¿hay que hacerlo?
  followUps:
    - Can they make us delete it?
    - What if they want it removed altogether?
    - Can she make us erase it?
    - What if he wants it gone for good?
  keywords: [delete records, erase, right to be forgotten, expunge, remove diagnosis, deletion request]
  answer: >-
    HIPAA gives patients no right to have records deleted. They may ask you to amend information
    that is wrong or incomplete, but you can satisfy that by adding or linking a correction, and you
    may refuse to change an accurate entry. State retention laws usually require you to keep the
    chart for years in any case, and state consumer deletion rights generally exempt HIPAA-protected
    records. Explain this to the patient, and treat any claim of error as an amendment request, with
    its 60-day deadline. You can also offer to consider a restriction on sharing and to take the
    person off reminder and mailing lists.
  citations: ["164.526(a)(1)", "164.526(c)(1)", "164.522(a)(1)(i)"]
