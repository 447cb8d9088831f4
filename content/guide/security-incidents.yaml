- id: incident-ransomware
  question: We were hit by ransomware. Is it a breach, and what do we do?
  alsoAsked:
    - Our files are locked and there is a ransom note. What now?
    - Must a covered entity report a ransomware attack?
    - We restored everything from backup. Do we still have to notify patients?
    - Is it a breach if the attackers encrypted our data but did not steal it?
    - Does HIPAA forbid paying the ransom?
    - Hackers got into our server. Who do we call?
    - Our office had a cyberattack over the weekend. What are our duties?
    - If we pay and they promise to delete the data, are we in the clear?
    - Hackers encrypted our server and are demanding money.
    - Every screen showed a skull and a Bitcoin address when we opened Monday. What are we supposed to do?
    - Dentrix won't open and a pop-up wants $40,000 to unlock it. Is this reportable?
    - Our IT guy says a virus scrambled the X-rays but nothing was copied. Do patients need to hear?
    - The doctor wants to pay the hackers and move on. Does that end it?
    - A gang locked up our server and threatens to publish the charts. Who do we call?
    - Crooks are holding our computers hostage, help!
    - Got hit with LockBit, now what?
    - "Ransom message on the screen: unplug everything?"
    - Is a crypto locker virus a breach?
    - Can we just pay the Bitcoin?
  askedInSpanish:
    - Nos atacaron con ransomware, ¿es una brecha?
    - Un virus bloqueó los archivos y piden rescate, ¿qué hacemos?
    - Hackearon el servidor de la clínica, ¿hay que avisar a los pacientes?
    - ¿Hay que reportar un secuestro de datos?
  followUps:
    - What about ransomware?
    - What if we restored from backup?
    - Should we pay?
    - What if we just pay up?
    - Even if nothing was copied?
    - Should we unplug everything?
  keywords: [ransomware, ransom, cyberattack, hacked server, files encrypted, extortion, malware infection, FBI]
  answer: >-
    Ransomware that reaches unsecured patient information is presumed to be a breach. HHS guidance
    says so even with no proof of copying. You must notify unless a documented four-factor
    assessment shows a low probability of compromise, and restoring from backup does not establish
    that on its own. Disconnect affected machines without wiping them, call your IT provider,
    insurer and lawyer, preserve logs, and consider reporting the crime to the FBI. HIPAA does not
    address paying, but payment does not remove your duties and can violate sanctions law. Notify
    patients without unreasonable delay and within 60 days of discovery, and report to HHS, at the
    same time if 500 or more people are affected. For electronic data, Florida gives 30 days to tell
    patients (as of December 2026).
  citations: ["164.402", "164.308(a)(6)(ii)", "164.404(b)"]

- id: incident-email-account-hacked
  question: An employee fell for a phishing email. Is that a breach?
  alsoAsked:
    - Our office email account was hacked. Do we have to report it?
    - Someone typed her password into a fake login page. What should we do?
    - Is a compromised mailbox a reportable event?
    - Our account is sending spam to all our contacts. Are patients affected?
    - We cannot tell which messages the intruder read. Who gets notified?
    - I clicked a bad link at work. What happens now?
    - A fake tech support caller got remote control of the front desk computer. What next?
    - Someone got into the office email account and has been reading our mail.
    - The receptionist opened a fake DocuSign link and entered her Outlook password. What do we do?
    - Patients are calling about gift card emails from our address that we never sent. Is this a breach?
    - A man claiming to be from Microsoft talked our assistant into installing AnyDesk. How bad is that?
    - IT found a rule forwarding all of the biller's mail to a stranger. Must we notify anyone?
    - I opened a bogus invoice attachment at the front desk and now I'm worried. What next?
    - Our Gmail got hijacked, now what?
    - I fell for a scam email at work.
    - Somebody in Russia logged into our inbox.
    - Got phished. Reportable?
    - A scammer has my work email password, help.
  askedInSpanish:
    - Una empleada cayó en un correo de phishing, ¿es una brecha?
    - Nos hackearon el correo de la oficina, ¿hay que reportarlo?
    - Le di clic a un enlace falso y puse mi contraseña, ¿qué hago?
  followUps:
    - What if someone clicked the link?
    - What if they got into our email?
    - What if she typed in her password?
    - We changed the password, is that enough?
  keywords: [phishing, hacked email, compromised account, stolen password, clicked link, business email compromise, tech support scam, forwarding rule]
  answer: >-
    Phishing is a presumed breach if an outsider got into a mailbox or computer holding unsecured
    patient information. Act at once: change the password, end all sessions, turn on multi-factor
    authentication, remove unfamiliar forwarding rules and software, and save the logs. Then find
    out what the intruder could reach and what was opened or downloaded. You carry the burden of
    showing a low probability of compromise in a four-factor risk assessment, so if the logs cannot
    narrow it down, you may have to notify everyone whose information was there. Notices are due
    without unreasonable delay and within 60 days of discovery. For electronic data, Florida gives
    30 days to tell patients (as of December 2026). If nobody got in, just document the security
    incident.
  citations: ["164.308(a)(6)(ii)", "164.402", "164.414(b)"]

- id: incident-lost-or-stolen-device
  question: A laptop or phone with patient information was lost or stolen. What must we do?
  alsoAsked:
    - My work laptop was taken from my car. Do we have to report it?
    - The stolen computer had a password. Does that protect us?
    - We wiped the lost phone remotely. Is notice still needed?
    - Burglars took our office computers. Who do we tell?
    - Must a covered entity notify if the device is later recovered?
    - The doctor left a tablet in a taxi. What are the next steps?
    - We cannot find one of our backup drives. What now?
    - A USB drive with patient files on it is missing. What do we do?
    - The doctor cannot find the tablet that has charts on it.
    - Our office was burglarized and the computers are gone.
    - Someone lost a cell phone that has patient information on it.
    - The dentist left his MacBook at the airport with charts on it. What do we do?
    - Somebody smashed the back window overnight and walked off with the front desk PC. What now?
    - My purse was snatched with the on-call phone inside. Do we have to tell patients?
    - The check-in iPad vanished from the waiting room at lunch. Who needs to know?
    - Our nurse dropped a flash drive of patient photos somewhere in the parking lot. What are the steps?
    - Left the work phone in an Uber, help.
    - Someone swiped our Surface tablet.
    - Can't find the office laptop anywhere!
    - Camera card with patient pictures is gone.
    - Thieves took the server, now what?
  askedInSpanish:
    - Se robaron una laptop con información de pacientes, ¿qué hacemos?
    - Perdí el celular del trabajo, ¿hay que reportarlo?
    - Entraron a robar y se llevaron las computadoras del consultorio, ¿a quién avisamos?
  followUps:
    - What if it gets stolen?
    - What if I lose it?
    - What if we get it back?
    - What if somebody swipes it?
    - It turned up later, are we okay?
    - We erased it remotely, is that enough?
  keywords: [stolen laptop, lost phone, missing USB drive, theft, burglary, remote wipe, recovered device]
  answer: >-
    A lost or stolen laptop or phone is presumed to be a breach unless it was encrypted. If it was
    encrypted in line with HHS guidance, was locked, and the key or password was not taken with it,
    no notice is required, but record your evidence. A login password alone is not encryption. Lock
    or wipe the device remotely, change passwords, report a theft to the police and work out whose
    information it held. A wipe or recovery helps only if you can show that nobody read the data
    first. Unless a documented four-factor risk assessment shows a low probability of compromise,
    notify patients without unreasonable delay, within 60 days at most, and report to HHS. For
    electronic data, Florida gives 30 days to tell patients (as of December 2026).
  citations: ["164.402", "164.404(a)(1)", "164.308(a)(6)(ii)"]

- id: incident-encrypted-device-lost
  question: Is it a breach if a lost or stolen device was encrypted?
  alsoAsked:
    - Someone stole our laptop, but it had full-disk encryption. Do we have to report it?
    - The doctor lost her encrypted, locked iPhone. Must we notify patients?
    - An encrypted backup drive went missing. Do we tell HHS?
    - The missing computer had BitLocker turned on. Is it reportable?
    - An encrypted iPad or phone went missing. Is that reportable?
    - The doctor's MacBook was taken at the gym, shut down with FileVault on. Do we send letters?
    - IT confirmed that the laptop stolen from the trunk was fully encrypted. Are we in the clear?
    - I dropped an encrypted thumb drive at the mall, and only I know the key. Is that a breach?
    - Our hygienist left the locked, encrypted tablet on a plane. Must anyone be told?
    - Burglars got a desktop that was powered off and encrypted. Does HHS need a report?
    - Encrypted laptop got swiped, are we okay?
    - Lost my work Android, locked and encrypted. Reportable?
    - Stolen PC had BitLocker, any letters?
    - Misplaced an encrypted IronKey, big deal?
    - Any paperwork for a lost encrypted Chromebook?
  askedInSpanish:
    - Se robaron una laptop cifrada, ¿es una brecha?
    - El teléfono que se perdió estaba encriptado, ¿hay que avisar a los pacientes?
    - ¿Hay que reportar la pérdida de un disco con cifrado?
  followUps:
    - What if it was encrypted?
    - And if the laptop had encryption?
    - It was encrypted.
    - IT says BitLocker was on.
    - It was locked and encrypted, though.
  keywords: [encrypted laptop, encrypted phone, encrypted drive, BitLocker, FileVault, full-disk encryption]
  answer: >-
    No, a lost or stolen device that was properly encrypted is not a reportable breach, so no notice
    to patients or HHS is needed. That safe harbor holds only if the encryption met HHS guidance,
    the device was locked or off, and the key or password was not taken with it. Florida's breach
    law also leaves out encrypted data (as of December 2026). Record it as a security incident, with
    proof that encryption was on. Lock or wipe the device remotely and change its passwords. If you
    cannot show that it was encrypted, or it had only a login password, treat it as a presumed
    breach.
  citations: ["164.402", "164.404(a)(1)", "164.308(a)(6)(ii)"]

- id: incident-unencrypted-device-lost
  question: Is it a breach if a lost or stolen device was not encrypted?
  alsoAsked:
    - Is a missing unencrypted thumb drive a breach?
    - An unencrypted laptop with patient files was stolen. Do we have to report it?
    - The stolen computer had a password but no encryption. Is it a breach?
    - We lost a phone that had no encryption. Must we notify patients?
    - We don't know whether the missing laptop was encrypted. Do we treat it as a breach?
    - The old Dell stolen from the back office only had a Windows login. Do we have to send letters?
    - Our manager lost a plain flash drive of billing files, with no encryption at all. Is that a breach?
    - IT admits BitLocker was never turned on for the laptop that got taken. Must we report?
    - The backup drive I carry home disappeared from my car, and it isn't encrypted. Do patients get told?
    - Nobody can prove the missing ultrasound laptop was ever encrypted. Is it reportable?
    - Stolen MacBook, FileVault off. Breach?
    - Lost an unencrypted SD card of patient photos.
    - Swiped PC wasn't encrypted, how bad?
    - Missing laptop, password only. Reportable?
    - We never encrypted the tablet that got stolen.
  askedInSpanish:
    - Se robaron una laptop sin cifrar, ¿es una brecha?
    - La computadora robada no estaba encriptada, ¿hay que notificar?
    - Se perdió un USB sin cifrado con datos de pacientes, ¿hay que reportarlo?
  followUps:
    - And if it was not encrypted?
    - What if it had no encryption?
    - What if it only had a password?
    - Suppose it wasn't encrypted?
    - It turns out it was not encrypted.
    - It had a password but no encryption.
    - Nope, just a Windows login.
    - IT never turned encryption on.
  keywords: [unencrypted laptop, unencrypted device, not encrypted, no encryption, password only]
  answer: >-
    Yes, a lost or stolen device with patient information that was not encrypted is presumed to be a
    breach, even if it had a login password. You must notify the patients and HHS unless a
    documented four-factor assessment shows a low probability of compromise, which is hard to show
    while the device is missing. Notify patients without unreasonable delay and within 60 days of
    discovery. For electronic data, Florida gives 30 days to tell patients (as of December 2026).
    Tell HHS at the same time if 500 or more people are affected, and otherwise within 60 days after
    the year ends. Meanwhile, lock or wipe the device remotely, change passwords and work out whose
    information it held.
  citations: ["164.402", "164.404(b)", "164.408(a)"]

- id: incident-misdirected-fax
  question: We faxed patient records to the wrong number. Is that a breach?
  alsoAsked:
    - A referral went to the wrong doctor's office by mistake. Must we report it?
    - Is a misdirected fax always reportable?
    - The business that got our fax says it shredded the pages. Are we done?
    - We misdialed and do not know who received the lab results. What now?
    - Must a covered entity notify a patient when PHI goes to another covered entity in error?
    - We sent a chart to the wrong pharmacy or insurer. Do we tell the patient?
    - What steps do we take after a fax goes astray?
    - Our fax went to the wrong place. Do we have to tell anyone?
    - Lab results meant for a specialist were faxed to a local business. Do we have to report it?
    - A tire shop called to say they got six pages of our patient's labs on their fax. What now?
    - I hit the wrong speed dial and the chart went to a podiatrist instead of cardiology. Is that reportable?
    - The new girl swapped two digits and faxed a referral to someone's house. Do we tell the patient?
    - We've been faxing notes to a specialist's old number for months. Is that a breach?
    - A treatment plan got faxed to the patient's workplace by accident. What do we do?
    - Oops, faxed it to the wrong Walgreens.
    - Fat-fingered the fax number, help.
    - A pizza place got our fax!
    - Wrong office got my fax and tossed it. Done?
    - eFax went to the wrong contact, big deal?
  askedInSpanish:
    - Mandamos un fax al número equivocado, ¿es una brecha?
    - Los resultados se fueron por fax a otra oficina por error, ¿hay que reportarlo?
    - Envié el récord de un paciente al fax que no era, ¿qué hago?
  followUps:
    - What if it goes to the wrong number?
    - What if they say they shredded it?
    - What if I dialed it wrong?
    - They said they tossed it, are we good?
  keywords: [misdirected fax, wrong number, wrong provider, misdialed, wrong office, confirm shredding, wrong pharmacy]
  answer: >-
    A fax to the wrong recipient is presumed to be a breach unless you can show a low probability
    that the information was compromised. Ask the recipient to return or destroy it and confirm in
    writing. Then do a four-factor risk assessment: what was sent, who got it, whether it was read
    and how well you contained it. HHS guidance says the probability may be low when the fax went to
    another doctor's office that is bound by HIPAA and promptly destroys it. One sent to an
    employer, a stranger or an unknown number is much harder to clear. Document your conclusion. If
    it is a breach, notify the patient promptly, within 60 days at most, and report to HHS. For
    electronic data, Florida gives 30 days to tell patients (as of December 2026).
  citations: ["164.402", "164.414(b)", "164.530(f)"]

- id: incident-email-to-wrong-person
  question: We emailed or texted patient information to the wrong person. Do we have to report it?
  alsoAsked:
    - Autocomplete sent a chart to the wrong address. Is that a breach?
    - I attached the wrong patient's file to a message. What should I do?
    - The recipient says she deleted the email. Is that enough?
    - Does recalling a message undo the disclosure?
    - Is a misdirected email a reportable event for a covered entity?
    - We posted results to the wrong patient's portal account. What now?
    - The misaddressed email bounced back. Do we need to do anything?
    - I accidentally emailed a statement to a different patient with the same name.
    - Outlook filled in the wrong name and a patient's X-rays went to my kid's soccer coach. What now?
    - I texted biopsy results to an old number and a stranger wrote back. Is that a breach?
    - We mistyped one letter in a Yahoo address and the treatment plan went to someone else. Do we report it?
    - A patient says the PDF we emailed her was another woman's ledger. What should we do?
    - Our nurse uploaded one man's labs to another man's portal. Must we tell him?
    - Oops, texted the wrong patient.
    - Hit send with the wrong attachment!
    - Emailed a chart to some random guy.
    - I unsent the misaddressed email, are we fine?
    - Typo in the email address, records went out.
  askedInSpanish:
    - Mandé un correo con datos de un paciente a la persona equivocada, ¿hay que reportarlo?
    - Envié un mensaje de texto con resultados al número que no era, ¿es una brecha?
    - Adjunté el expediente de otro paciente en un email, ¿qué hago?
  followUps:
    - What if I sent it to the wrong person?
    - What if they deleted it?
    - What if I had a typo in the address?
    - He says he never opened it.
  keywords: [wrong email address, misdirected email, wrong attachment, autocomplete, recall message, wrong portal account, text to wrong number]
  answer: >-
    An email or text that sends patient information to the wrong person is presumed to be a breach,
    even when it was an honest slip. Try to recall it, and ask the recipient to confirm in writing
    that they deleted it unshared. Then do a four-factor risk assessment: how sensitive the
    information was, who received it, whether it was opened and how reliable the cleanup is. A
    message that bounced, or an encrypted one that the recipient could not open, generally needs no
    notice. If you cannot show a low probability of compromise, notify the patient without
    unreasonable delay, within 60 days at most, and report to HHS. For electronic data, Florida
    gives 30 days to tell patients (as of December 2026). Document the decision either way.
  citations: ["164.402", "164.404(a)(1)", "164.530(f)"]

- id: incident-group-email-without-bcc
  question: We sent a group email that showed every patient's address. Is that a breach?
  alsoAsked:
    - We used CC instead of BCC on our newsletter. What do we do?
    - Are email addresses alone protected health information?
    - Is it reportable if only names were exposed and no medical details?
    - Patients could see each other on a mass message. Must we notify them?
    - Does revealing a patient mailing list count as a breach?
    - A group text displayed everyone's phone number. How serious is that?
    - My clinic copied me on an email with all its other patients. Is that a breach?
    - I sent our holiday hours to 300 patients with everybody in the To line. Is that reportable?
    - Patients are hitting reply all on our flu shot announcement and can see each other. What do we do?
    - The receptionist started one group text to cancel tomorrow's patients, so all their numbers showed. Is it a breach?
    - Our moving notice went out with the whole mailing list visible. Do we owe everyone a letter?
    - A man complained that our hurricane closure email displayed his address to other patients. How serious is it?
    - Forgot to blind copy the patients!
    - Email blast showed everyone's address, help.
    - Accidentally CC'd the whole recall list.
    - Put twenty patients in one iMessage thread, oops.
    - Mass email, no BCC. Breach?
  askedInSpanish:
    - Mandamos un correo masivo y se veían las direcciones de todos los pacientes, ¿es una brecha?
    - Usamos CC en vez de copia oculta, ¿hay que reportarlo?
    - ¿Es una filtración si en el mensaje de grupo salieron los nombres de los pacientes?
  followUps:
    - What if we forgot to use BCC?
    - Even if it only showed addresses?
    - What if everyone was in the To line?
  keywords: [BCC, CC, mass email, group email, mailing list, names only, addresses exposed, reply all]
  answer: >-
    Yes, a group message that reveals patients' names or addresses to one another is presumed to be
    a breach. Contact details taken from your patient list are protected health information, because
    they show that each person gets care from you, even with no diagnosis attached. Do a four-factor
    risk assessment, bearing in mind that many recipients are hard to get assurances from and that
    your specialty or the subject of the message may reveal something sensitive. Notification is
    often the result, and everyone whose address was shown counts as affected. Notify promptly:
    within 60 days of discovery at most, or 30 days where Florida's law applies (as of December
    2026). Send a separate blind-copied request to delete the message and not reply to all.
  citations: ["164.402", "160.103", "164.404(a)(1)"]

- id: incident-wrong-patient-paperwork
  question: We handed or mailed a patient someone else's paperwork. Is that a breach?
  alsoAsked:
    - The front desk gave out the wrong visit summary. Do we have to report it?
    - A bill went to the wrong address. Must we notify the patient?
    - Two statements were stuffed in one envelope. What now?
    - Is a mailing error a breach for a covered entity?
    - A customer went home with another person's prescription label. What should we do?
    - The front desk handed someone the visit summary or receipt of a different patient by mistake.
    - A man got home and found another patient's lab slip stapled to his receipt. What do we do?
    - I grabbed two pages off the printer and gave both to the lady checking out, but one wasn't hers. Breach?
    - A patient's neighbor opened the statement that we mailed to the wrong house. Must we report it?
    - Our envelope stuffing got off by one, so people received each other's bills. Do we send notices?
    - A mom left with some other child's shot record in her folder. Who do we tell?
    - Gave her the wrong walkout statement, oops.
    - He drove off with someone else's prescription printout.
    - Mixed up two patients' envelopes, now what?
    - Sent a patient home with the wrong treatment plan.
    - Wrong person opened our results letter.
  askedInSpanish:
    - Le dimos a un paciente los papeles de otro, ¿es una brecha?
    - Mandamos una factura a la dirección equivocada, ¿hay que reportarlo?
    - Una carta con resultados le llegó a otra persona, ¿qué hacemos?
  followUps:
    - What if we mailed it to the wrong address?
    - What if they opened it?
    - What if she already took it home?
    - He read it and brought it back.
  keywords: [wrong patient, mailing error, wrong envelope, wrong address, visit summary, mix-up, billing statement]
  answer: >-
    Paperwork handed or mailed to the wrong person is presumed to be a breach if they opened it,
    read it or took it home. Get it back, ask for assurance that nothing was copied or shared, and
    do a four-factor risk assessment. Unless the probability of compromise is low, notify the
    patient whose information it was without unreasonable delay, within 60 days at most, and report
    to HHS. Florida's 30-day law covers electronic data, not paper (as of December 2026). There is
    no breach if you believe in good faith that the person could not reasonably have retained the
    information, as with mail returned unopened. Record the outcome either way.
  citations: ["164.402", "164.404(a)(1)", "164.414(b)"]

- id: incident-mail-returned-unopened
  question: Is it a breach if a misaddressed letter comes back unopened?
  alsoAsked:
    - The letter came back unopened. Does it still count?
    - We caught the mix-up and took the papers back right away. Is that reportable?
    - A statement was returned to sender still sealed. Do we have to report it?
    - The post office brought back a bill marked no such addressee, still sealed. Is that a breach?
    - I handed over the wrong printout but grabbed it back before he looked. Do we report that?
    - Misaddressed envelope came back, never opened. Are we okay?
    - A neighbor dropped off our results letter, which went to her house, with the flap still glued. Must we notify?
    - We mailed records to an old apartment and the packet came back taped shut. Does the patient need a letter?
    - The receptionist swapped two folders but switched them back before either patient opened one. Is that reportable?
    - Return to sender, seal intact. Breach?
    - Snatched the wrong receipt back unread, am I fine?
    - Do I log a bill that bounced back sealed?
    - Wrong house, but nobody opened it and we have it.
  askedInSpanish:
    - La carta regresó sin abrir, ¿cuenta como brecha?
    - El correo nos devolvió el sobre cerrado, ¿hay que reportarlo?
    - Le quitamos los papeles equivocados antes de que los leyera, ¿es una violación de datos?
  followUps:
    - What if it came back unopened?
    - What if we got it back before they read it?
    - It's still sealed, though.
    - I grabbed it back before she looked.
  keywords: [returned unopened, still sealed, return to sender, took it back, could not retain]
  answer: >-
    No, a letter that comes back unopened is not a breach, and no notice is needed. The rule
    excludes a disclosure when you believe in good faith that the recipient could not reasonably
    have retained the information. HHS guidance gives a second example: papers handed to the wrong
    patient and taken back before they could be read. Write down what happened and keep the envelope
    or a picture of it, because you must be able to prove the exception. Then correct the address.
    If the envelope was opened, or a misaddressed letter never comes back, a breach is presumed and
    you must assess it.
  citations: ["164.402", "164.414(b)"]

- id: incident-employee-snooping
  question: An employee looked at a record without a work reason. Is that a breach?
  alsoAsked:
    - Our receptionist read her ex-husband's chart. What must we do?
    - Is snooping reportable if nothing was shared?
    - Staff peeked at a celebrity's or coworker's file out of curiosity. Do we tell the patient?
    - Must a covered entity report unauthorized access by its own workforce?
    - A nurse checked her neighbor's test results. Is that a violation?
    - I think someone I know at the clinic has been reading my records. Do they have to tell me?
    - The audit log shows an assistant browsing relatives' charts. What now?
    - A staff member opened the chart of her ex or his new partner out of curiosity. Is it reportable?
    - Our assistant was reading a neighbor's records in the EHR for no reason. Is that a breach?
    - Our hygienist pulled up her daughter's boyfriend to see what medications he takes. Do we have to tell him?
    - We caught the biller reading the chart of a local football player. Is that reportable?
    - An assistant admitted checking whether a coworker is pregnant in the EHR. What must we do?
    - The log shows our scheduler opened her mother-in-law's labs eleven times. Does HHS need to know?
    - A nurse says she only peeked at her pastor's file and told nobody. Is it still a breach?
    - Caught a nosy employee in the charts, now what?
    - Front desk looked up her Tinder date. Breach?
    - Do we send a letter when staff snoop?
    - Our tech was poking around in a friend's record. Reportable?
    - Busted someone peeking at the mayor's chart.
  askedInSpanish:
    - Una empleada miró el expediente de su ex sin motivo, ¿es una brecha?
    - La recepcionista revisó el récord de una vecina por curiosidad, ¿hay que reportarlo?
    - ¿Hay que avisarle al paciente si alguien del personal husmeó en su historia clínica?
  followUps:
    - What if she looked on purpose?
    - Even if she didn't tell anyone?
    - What if she was just being nosy?
    - She swears she only peeked.
  keywords: [snooping, curiosity, unauthorized access, insider, peeking, ex-spouse, coworker's chart, celebrity]
  answer: >-
    Yes, snooping in a record without a work reason is a violation and a presumed breach, even if
    the employee told no one. The exception for accidental, good-faith access does not cover
    snooping. Save the audit logs, restrict the person's access, find out which records were opened
    and whether anything was shared, and apply your sanction policy. Because the information was
    viewed on purpose, a low probability of compromise is hard to show, so expect to notify each
    patient without unreasonable delay, within 60 days of discovery at most, and to report to HHS.
    For electronic data, Florida gives 30 days to tell patients (as of December 2026). Snooping can
    also be a federal crime.
  citations: ["164.402", "164.530(e)", "164.404(a)(1)"]

- id: incident-former-employee-took-data
  question: A departing employee took patient information. What must we do?
  alsoAsked:
    - Our former hygienist copied the patient list for her new office. Is that a breach?
    - An ex-employee logged in after being fired. Do we report it?
    - A worker emailed charts to her personal account before quitting. What now?
    - Must a covered entity notify patients about insider theft?
    - Our old biller will not return our files. What are our duties?
    - A staff member stole patients' Social Security numbers. Who do we tell?
    - An associate left and is soliciting our patients with data he downloaded. Is it reportable?
    - The manager we fired Friday walked out with a thumb drive of patient accounts. What do we do?
    - Our old receptionist is texting our patients from her new job at a med spa. Is that a breach?
    - An assistant photographed the recall list on her last day. Must we notify those people?
    - Logs show a biller who quit in May still signing in from home. Is that reportable?
    - A disgruntled tech says he kept copies of charts and won't give them back. What are our duties?
    - Ex-employee stole our patient list!
    - She quit and took charts with her.
    - Fired worker got back into Eaglesoft, now what?
    - Former staffer is poaching patients with our data.
    - Our cashier copied patients' card numbers before leaving.
  askedInSpanish:
    - Una exempleada se llevó la lista de pacientes, ¿qué hacemos?
    - Un empleado despedido entró al sistema, ¿hay que reportarlo?
    - Un trabajador copió expedientes antes de renunciar, ¿es una brecha?
  followUps:
    - What if they took records with them?
    - What if she copied the list before quitting?
    - He won't give the files back.
  keywords: [former employee, stolen patient list, insider theft, downloaded records, soliciting patients, ex-employee access, identity theft]
  answer: >-
    Patient information that a current or former worker takes or accesses without permission is a
    presumed breach, and the duty to notify is yours. Cut off all access, preserve the logs and
    establish what was taken. Have your lawyer demand its return and a signed statement of how it
    was used, and consider a police report. Your clock runs from when anyone else in your workforce,
    or an agent, knew or reasonably should have. Unless a four-factor risk assessment shows a low
    probability of compromise, notify patients promptly, within 60 days at most, and report to HHS.
    For electronic data, Florida gives 30 days to tell patients (as of December 2026). A departing
    clinician's use of records to continue treating patients can be different, so get advice.
  citations: ["164.402", "164.404(a)(2)", "164.308(a)(3)(ii)(C)", "164.530(f)"]

- id: incident-paper-records-lost
  question: Paper records were lost, stolen or thrown in the trash. Is that a breach?
  alsoAsked:
    - Does breach notification apply to paper charts?
    - Documents went into the dumpster without being shredded. What now?
    - A bag of charts was stolen from an employee's car. Who must be told?
    - Our storage unit was broken into. Is that reportable?
    - A package of records was lost in the mail. What are our duties?
    - A patient's paper chart left the office and never came back. Do we have to report it?
    - We cannot find a patient's paper chart anywhere. Is that reportable?
    - The cleaners emptied the shred box into the dumpster and the truck already came. Is that a breach?
    - The doctor left a folder of charts at Starbucks and it was gone when he went back. What now?
    - Our new hire has been tossing routing slips in the kitchen garbage all month. Do we report it?
    - FedEx can't find the box of charts we shipped to the other office. Must we tell patients?
    - Someone pried open the file cabinet overnight and took a stack of intake forms. Who gets notified?
    - Accidentally tossed patient forms in the recycling.
    - The day sheet blew away in the parking lot.
    - A box of old charts has gone missing.
    - Left the printed schedule on the bus, help.
    - Superbills ended up at the curb. Breach?
  askedInSpanish:
    - Se perdieron unos expedientes en papel, ¿es una brecha?
    - Botaron historias clínicas a la basura sin triturar, ¿hay que reportarlo?
    - Se robaron unos récords del carro de una empleada, ¿qué hacemos?
  followUps:
    - What if it was on paper?
    - What if they went in the regular trash?
    - What if they already got tossed?
    - And if a folder just went missing?
  keywords: [paper records, missing chart, dumpster, unshredded, stolen files, storage unit, lost in mail, improper disposal]
  answer: >-
    Yes, readable paper records that are stolen, lost outside the office or left in ordinary trash
    are presumed to be a breach. A locked box does not make them secured in the legal sense. Recover
    what you can, work out whose information was involved and do a four-factor risk assessment.
    Unless you can document a low probability of compromise, notify the patients without
    unreasonable delay, within 60 days of discovery at most, and report to HHS. Florida's 30-day law
    covers electronic data, not paper (as of December 2026). A chart that turns out to be misfiled
    inside the office is generally not a breach.
  citations: ["164.402", "164.404(a)(1)", "164.530(c)"]

- id: incident-records-destroyed-by-storm
  question: Is it a breach if a hurricane, flood or fire destroys our records?
  alsoAsked:
    - Our charts were ruined by water damage. Do we have to notify patients?
    - The server died and we lost data. Is that a reportable breach?
    - Must we tell HHS that files burned in a fire?
    - A pipe burst over the file room and the charts are mush. Do patients have to be told?
    - Lightning fried our server and a month of notes is gone. Is that a breach?
    - Storm surge wrecked our records. Reportable?
    - The roof leaked during the hurricane and soaked three shelves of files. Do we report that to HHS?
    - A fire next door set off our sprinklers and ruined the paper charts. Is that a breach?
    - Mold has eaten the old records in our back closet. Do we owe those patients letters?
    - Hard drive crashed, X-rays gone. Breach?
    - Office burned down with the charts. Notify patients?
    - Do flooded files count as a breach?
    - Termites destroyed old charts, reportable?
  askedInSpanish:
    - Un huracán destruyó los expedientes, ¿es una brecha?
    - Se mojaron las historias clínicas en la inundación, ¿hay que avisar a los pacientes?
    - Se dañó el servidor y perdimos récords, ¿hay que reportarlo a HHS?
  followUps:
    - What if they were destroyed in a flood?
    - What if the storm wrecked them?
    - And if they burned up?
  keywords: [hurricane, flood, fire, water damage, records destroyed, server crash, data loss]
  answer: >-
    No, records destroyed by a hurricane, flood, fire or equipment failure are generally not a
    breach, because nobody obtained or saw them. It is different if readable records were scattered,
    taken or left open to outsiders: that is presumed to be a breach. Secure the site, list what was
    lost, and have ruined charts and drives destroyed properly, with a business associate agreement
    for any firm that handles them. Restore electronic records from your backups, which the Security
    Rule requires you to have. Record what happened, and ask your insurer and licensing board what
    they expect.
  citations: ["164.402", "164.308(a)(7)(ii)(A)", "164.530(c)"]

- id: incident-posted-online-or-gossip
  question: Patient information was posted online or passed along as gossip. Is that a reportable breach?
  alsoAsked:
    - An employee's photo on social media showed a patient's chart. Do we have to notify?
    - Can a verbal disclosure be a breach?
    - Our assistant told a friend about a patient's diagnosis. Must we report it?
    - We deleted the post within an hour. Does it still count?
    - A folder of patient files was accidentally public on the internet. What now?
    - Must a covered entity give notice when PHI shows up in search results?
    - We discussed a patient's condition with the wrong caller. Is notice required?
    - Our assistant's TikTok had the schedule readable behind her for two days. Do we have to notify those patients?
    - The receptionist told her hairdresser that a patient is pregnant, and it got back to the family. Is that reportable?
    - A patient googled herself and found her intake form on our website. What must we do?
    - A nurse blabbed at church about a man's cancer. Do we owe him a breach letter?
    - Our birthday selfie on Instagram caught an X-ray with a name on it. Is deleting it enough?
    - Staff spilled a diagnosis at happy hour. Breach?
    - A chart ended up on Facebook, now what?
    - Is blabbing about a patient reportable?
    - Snapchat story showed patient names, help.
    - I told the wrong caller someone's results.
  askedInSpanish:
    - Una empleada publicó en Facebook una foto donde se ve un expediente, ¿es una brecha?
    - La asistente le contó a una amiga el diagnóstico de un paciente, ¿hay que reportarlo?
    - Los archivos de pacientes quedaron públicos en internet, ¿es una filtración?
  followUps:
    - What if it was already posted?
    - What if we took it down right away?
    - It was only up ten minutes.
    - What if she already blabbed?
  keywords: [posted online, social media post, gossip, verbal breach, publicly accessible, misconfigured folder, search engine, take down]
  answer: >-
    Yes, patient information that is improperly posted online or passed along as gossip is presumed
    to be a breach, even without the name if the patient can be recognized. Save evidence, then take
    the material down, close the access and ask search engines to drop their copies. Find out who
    heard or saw it, and apply your sanction policy. Quick removal helps, but you can rarely prove
    that a public post went unseen. Unless a documented four-factor risk assessment shows a low
    probability of compromise, notify the patient promptly, within 60 days at most, and report to
    HHS. For electronic data, Florida gives 30 days to tell patients (as of December 2026). A remark
    overheard during proper work, despite reasonable safeguards, is an incidental disclosure, not a
    breach.
  citations: ["164.402", "164.530(f)", "164.530(e)", "164.502(a)(1)(iii)"]

- id: incident-received-someone-elses-records
  question: I received someone else's medical information by mistake. What should I do?
  alsoAsked:
    - Another patient's bill came in my mail. Who do I tell?
    - There are a stranger's results in my portal. What now?
    - Our office got a fax meant for a different clinic. Do we have to report it?
    - Am I in trouble for opening records that were not mine?
    - Should I shred or return documents sent to me in error?
    - What must a covered entity do when it receives misdirected PHI?
    - I found patient files in a dumpster. Whom should I contact?
    - The hospital keeps faxing us discharge papers for people who aren't our patients. What do we do with them?
    - An orthodontist emailed us X-rays of a child we have never seen. Is that our breach?
    - The lab's envelope included a report belonging to another practice. Do we need to notify anyone?
    - Our Cigna remittance had a page of some other doctor's patients. Should we send it back?
    - A records packet arrived with a stranger's pages mixed in. Whose job is it to report that?
    - Got a fax that isn't ours. Toss it?
    - Another clinic sent us the wrong chart.
    - Not our patient, but we got her MRI report.
    - Stray referral landed in our inbox, now what?
    - Somebody else's labs came to us by mistake.
  askedInSpanish:
    - Me llegaron los resultados de otra persona, ¿qué hago?
    - Recibimos un fax que era para otra clínica, ¿hay que reportarlo?
    - En mi portal aparece el récord de otro paciente, ¿a quién le aviso?
  followUps:
    - What if we were the ones who received it?
    - What if it came to us by mistake?
    - Can we just shred what they sent us?
  keywords: [received by mistake, someone else's records, unintended recipient, not my results, found records, return or shred]
  answer: >-
    If you receive someone else's medical information, tell the sender, ideally its privacy officer,
    and do not read further, copy, post or share it. Ask whether to return it or destroy it, and
    confirm in writing if asked. HIPAA places no duty on a private person who gets records by
    accident. The organization that made the mistake must assess it and, if required, notify the
    patient and HHS. The same is true when a practice receives another office's stray fax: keep it
    safe, alert the sender and leave the breach assessment to them. If you are a patient, ask
    whether your own information went to someone else. You may also complain to the HHS Office for
    Civil Rights.
  citations: ["164.404(a)(1)", "164.402", "160.306(a)"]
