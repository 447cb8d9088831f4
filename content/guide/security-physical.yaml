- id: security-facility-access-controls
  question: What physical security does HIPAA require for our office?
  alsoAsked:
    - What are facility access controls?
    - Does the server have to be in a locked room?
    - What goes in a facility security plan?
    - Must a covered entity protect its building against theft and tampering?
    - We rent a suite in a shared building. Is security the landlord's job?
    - What kind of door locks does HIPAA call for?
    - Can our server sit under the front desk?
    - Does HIPAA make us get a burglar alarm?
    - Must the room where the server sits be kept locked?
    - Our server lives in the break room next to the microwave. Does it need its own locked space?
    - We prop the back door open for deliveries all day. Is that a HIPAA issue?
    - An ADT salesman says medical offices must have an alarm. Must we?
    - The landlord and half the building have keys to our suite. What are we supposed to do?
    - Deadbolts required?
    - Can the server sit in an unlocked closet?
    - Need bars on the windows?
    - Is a keypad on the back door enough?
    - Does the network gear need a locked cabinet?
  askedInSpanish:
    - ¿Qué seguridad física exige HIPAA para la oficina?
    - ¿El servidor tiene que estar en un cuarto con llave?
    - ¿Necesitamos alarma o cerraduras especiales?
  followUps:
    - Does it have to be in a locked room?
    - Does that closet need a lock?
    - Do we need an alarm?
  keywords: [facility access controls, facility security plan, locks, alarm, server room, physical safeguards, landlord]
  answer: >-
    You must limit physical access to your computer systems and the places that house them, while
    letting authorized people in. That facility access standard is mandatory, but it names no
    particular lock, alarm or camera. A facility security plan, covering how you protect the
    premises and equipment from intruders, tampering and theft, is Addressable, so you must have one
    if reasonable and appropriate. For a small office it usually means locked outside doors, a
    locked room or cabinet for the server and network gear, control of keys and codes, and an alarm
    if your risks warrant it. In a shared building you can take the landlord's measures into
    account, but the responsibility remains yours.
  citations: ["164.310(a)(1)", "164.310(a)(2)(ii)"]

- id: security-visitor-control
  question: Do we need a visitor log, badges or escorts?
  alsoAsked:
    - What are access control and validation procedures?
    - Must a covered entity verify visitors before they enter back areas?
    - Can a sales rep walk through the clinic unescorted?
    - Does HIPAA require staff ID badges?
    - A technician showed up to work on our server. What should we check?
    - Who should have keys to restricted areas?
    - Do repair people have to sign in?
    - The AC repairman needs to get into the back where the server is. Does someone have to stay with him?
    - A guy says he's from Comcast and wants to see our network closet. What should I check?
    - The UPS driver walks right past the charts to drop boxes in the lab. Should we stop him?
    - The plumber will be in and out of the clinical area all day. Should he sign a log?
    - Do we have to babysit the electrician?
    - Need a guest book for vendors?
    - Are name tags required?
    - Can the water delivery guy wander in back?
    - Visitor stickers for contractors?
  askedInSpanish:
    - ¿Necesitamos un registro de visitantes?
    - ¿HIPAA exige que el personal lleve gafete de identificación?
    - ¿Puede un vendedor andar por la clínica sin acompañante?
  followUps:
    - Do they have to sign in?
    - Does someone have to stay with them?
    - Do we have to walk them back?
    - Should we log who comes in?
  keywords: [visitor log, escort, ID badges, visitor control, restricted areas, key cards, sales reps, technician]
  answer: >-
    HIPAA does not specifically require a visitor log or badges. It has an Addressable specification
    for access control and validation: procedures that confirm who a person is and let them into
    areas according to their role. It includes controlling visitors and controlling who can get at
    software for testing and revision. You must adopt it if reasonable and appropriate, or document
    why not and adopt an equivalent measure where reasonable. In a small office where everyone is
    known, it may be enough to have vendors sign in, confirm that technicians are expected, escort
    visitors beyond the waiting room and limit who holds the server room key. Larger sites often
    need badges.
  citations: ["164.310(a)(2)(iii)", "164.310(a)(1)"]

- id: security-facility-access-in-emergency
  question: Who may enter the building to recover data after a disaster?
  alsoAsked:
    - What does contingency operations mean under physical safeguards?
    - Must a covered entity plan for facility access during an emergency?
    - How will IT get to our server if the office is closed after a flood?
    - What if the electronic door locks fail in a power cut?
    - Who should hold emergency keys and alarm codes?
    - What does 164.310(a)(2)(i) ask for?
    - How do we control restoration crews on site after a fire?
  askedInSpanish:
    - ¿Quién puede entrar al edificio a recuperar los datos después de un desastre?
    - ¿Quién debe tener las llaves y los códigos de alarma para emergencias?
    - ¿Cómo llega el técnico al servidor si la oficina cerró por una inundación?
  keywords: [contingency operations, emergency building access, emergency keys, alarm codes, restoration crew, re-entry]
  answer: >-
    You decide who may enter the building to recover data after a disaster, and you should decide
    beforehand. The contingency operations specification calls for procedures that let the right
    people into your facility to restore data and carry out your disaster recovery and emergency
    mode plans. It is Addressable: adopt it if reasonable and appropriate, or document why not and
    adopt an equivalent measure where reasonable. Name the people, such as the owner, the security
    official and your IT provider. Say how they get keys and alarm codes, how to reach the landlord
    after hours and what to do if electronic locks fail. Keep a record of who goes in, and supervise
    cleanup crews around equipment.
  citations: ["164.310(a)(2)(i)", "164.308(a)(7)(ii)(B)"]

- id: security-maintenance-records
  question: Do we have to keep records of repairs to locks and doors?
  alsoAsked:
    - What are maintenance records under the Security Rule?
    - Must a covered entity document changes to its facility's security features?
    - We rekeyed the office. Should we write that down?
    - Does HIPAA need a log of every building repair?
    - What belongs in a facility maintenance log?
    - Do we record a remodel that moves the server closet?
    - Is the locksmith's invoice enough documentation?
    - The locksmith rekeyed the back door. Do I have to log that?
    - Record a faucet repair for HIPAA?
  askedInSpanish:
    - ¿Hay que llevar un registro de las reparaciones de puertas y cerraduras?
    - Cambiamos las llaves de la oficina, ¿debemos anotarlo?
    - ¿Qué va en la bitácora de mantenimiento del local?
  keywords: [maintenance records, repair log, rekey, locksmith, remodel, doors and walls, building modifications]
  answer: >-
    Keeping records of security-related repairs, such as to locks and doors, is Addressable: you
    must do it if reasonable and appropriate, or document why not and adopt an equivalent measure
    where reasonable. It concerns physical parts of the facility that affect security, such as
    locks, doors, walls and security hardware. Rekeying the office or moving the server closet
    belongs in the record, while painting or fixing a faucet does not. A simple log is enough: the
    date, what was done and why, who did it and who approved it, with the invoice attached. Ask your
    landlord to tell you about such work, and keep the records for six years.
  citations: ["164.310(a)(2)(iv)", "164.316(b)(2)(i)"]

- id: security-workstation-use
  question: What rules do we need for how staff use office computers?
  alsoAsked:
    - What is a workstation use policy?
    - Can employees browse the web or check personal email on work computers?
    - Does HIPAA require an acceptable use policy?
    - What counts as a workstation?
    - May staff install their own software on the front desk PC?
    - Must a covered entity specify the proper functions of each computer?
    - Can the doctor's kids play games on a clinic laptop?
    - The receptionist shops on Amazon on the check-in computer. Does HIPAA forbid it?
    - Spotify on the work PC?
  askedInSpanish:
    - ¿Qué reglas necesitamos para el uso de las computadoras de la oficina?
    - ¿Pueden los empleados navegar por internet en los equipos del trabajo?
    - ¿HIPAA exige una política de uso aceptable?
  followUps:
    - Can they use it for personal things?
  keywords: [workstation use, acceptable use policy, personal browsing, installing software, computer rules, workstation definition]
  answer: >-
    You must have policies saying what may be done on computers that can reach electronic patient
    information, how it should be done and what the surroundings should be like. This is the
    mandatory workstation use standard. A workstation is any desktop, laptop or similar device,
    along with storage media kept near it, whether in the office or elsewhere. HIPAA does not itself
    ban personal browsing or email, so set limits that fit your risks. A typical policy allows only
    approved software, restricts personal use, keeps family members off work devices, says where
    files may be saved and requires locking the screen when stepping away. You can write one policy
    for each type of device.
  citations: ["164.310(b)", "164.304"]

- id: security-workstation-physical-protection
  question: How must we physically protect computers and screens?
  alsoAsked:
    - Are privacy screens required on monitors?
    - Patients can see the front desk computer. Is that a violation?
    - What is the workstation security standard?
    - Can we leave a patient alone in an exam room with a computer?
    - Do we need cable locks on our PCs?
    - How should a covered entity position its monitors?
    - I could read other people's names on the screen at my dentist's office. Is that allowed?
    - Must the front desk monitors be turned so that visitors cannot read them?
    - People checking out can lean over and read my monitor. What should we do?
    - We leave patients alone in the room with a computer showing charts. Is that okay?
    - A salesman says every screen needs a privacy film. Is that required?
    - Our check-in laptop sits on the counter near the front door. Must it be chained down?
    - Need those dark screen covers?
    - Which way should monitors face?
    - Cable locks required?
    - Put the tablets away at night?
    - Lobby can see my screen.
  askedInSpanish:
    - ¿Son obligatorios los filtros de privacidad en los monitores?
    - Los pacientes pueden ver la pantalla de la recepción, ¿es una violación?
    - ¿Podemos dejar a un paciente solo en el cuarto con la computadora?
  followUps:
    - What if patients can see the screen?
    - What if they can see my screen?
    - Do we need those privacy filters?
  keywords: [workstation security, privacy screen, monitor placement, cable lock, exam room computer, screen visible, shoulder surfing]
  answer: >-
    You must physically protect every computer and screen that can reach electronic patient
    information, but privacy filters and cable locks are not required by name. This workstation
    security standard is mandatory, and you choose the methods that keep each one to authorized
    users. Turn monitors away from waiting areas and hallways, and add a filter where you cannot.
    Lock the screen before leaving a patient alone in an exam room. Secure small computers in public
    areas, and put laptops and tablets away after hours. A passing glimpse despite reasonable
    precautions is generally a permitted incidental disclosure, but a screen left open for anyone to
    read is a problem that you must fix.
  citations: ["164.310(c)", "164.310(b)", "164.530(c)"]

- id: security-device-and-media-tracking
  question: Do we have to track laptops, drives and other equipment that leave the office?
  alsoAsked:
    - What are device and media controls?
    - Must a covered entity record the movement of hardware containing ePHI?
    - Do we need a sign-out sheet for tablets?
    - What does the accountability specification mean?
    - We carry laptops between two locations. What should we document?
    - What should we do before sending a computer out for repair?
    - Is a chain of custody needed for backup drives?
    - Staff borrow the office laptops and nobody knows who has which. Do we need a sign-out sheet?
    - What do we do before a PC goes to the repair shop?
  askedInSpanish:
    - ¿Hay que llevar control de las laptops que salen de la oficina?
    - ¿Necesitamos una hoja de salida para tabletas y discos?
    - ¿Qué hacemos antes de mandar una computadora a reparar?
  followUps:
    - Do we have to sign them out?
  keywords: [device and media controls, accountability, sign-out log, chain of custody, equipment tracking, repair shop, asset tag]
  answer: >-
    You must have policies for how laptops, drives and other equipment holding electronic patient
    information come into, leave and move around your facility. That device and media controls
    standard is mandatory. Tracking each item's movements and who is responsible for it, called
    accountability, is Addressable, so you must do it if reasonable and appropriate. A spreadsheet
    or sign-out sheet showing the device, the person, the place and the dates is usually enough.
    Encrypt anything that travels. Before a computer goes out for repair, remove the drive or its
    data, or have a business associate agreement with the repair company if it will handle the
    information.
  citations: ["164.310(d)(1)", "164.310(d)(2)(iii)"]

- id: security-device-disposal
  question: How do we dispose of old computers, hard drives and phones?
  alsoAsked:
    - Can we put an old office PC in the trash or take it to a recycler?
    - What does HIPAA require for destroying electronic media?
    - Is deleting the files enough before we throw out a server?
    - Do we need a certificate of destruction?
    - Must hard drives be shredded?
    - What do we do with old backup tapes and CDs?
    - What is NIST 800-88?
    - May a covered entity hire an e-waste company to destroy its drives?
    - We are throwing out an old server. What must we do with the hard drive?
    - We have five dead PCs in the closet. Can we haul them to the dump?
    - The doctor wants to drill holes in the old hard drives himself. Is that good enough?
    - Best Buy will recycle our old front desk tower. What do we do to it first?
    - The office iPhone is cracked and headed for the trash, with patient texts on it. Now what?
    - Can we toss an old laptop?
    - Is deleting files enough before junking a PC?
    - How do we scrap backup tapes?
    - Hammer to the hard drive okay?
    - Need a certificate when drives get shredded?
  askedInSpanish:
    - ¿Cómo desechamos las computadoras viejas con datos de pacientes?
    - ¿Basta con borrar los archivos antes de botar un disco duro?
    - ¿Necesitamos un certificado de destrucción de los equipos?
  followUps:
    - What about old computers?
    - Is deleting the files enough?
    - Do we need a certificate?
    - Can we just junk it?
    - Is smashing it enough?
  keywords: [disposal, old computers, hard drive destruction, e-waste, recycling, degauss, NIST 800-88, certificate of destruction]
  answer: >-
    Wipe or destroy old computers, drives and phones, so that the patient information is
    unrecoverable, before they leave your control. Disposal procedures for electronic patient
    information and the equipment that holds it are Required, though the rule does not dictate a
    method. Deleting files or doing a quick format is not enough. HHS guidance points to
    overwriting, purging or physically destroying the media, as described in NIST Special
    Publication 800-88. Remember phones, tablets, USB drives, backup tapes, copiers and medical
    devices. First save any records you must keep. A company that takes drives with data still on
    them needs a business associate agreement. A certificate of destruction is not mandatory, but it
    is good proof, so record what was destroyed, when and how.
  citations: ["164.310(d)(2)(i)", "164.310(d)(1)", "164.308(b)(1)"]

- id: security-media-reuse
  question: Can we reuse, sell or donate a computer that held patient information?
  alsoAsked:
    - What is the media re-use specification?
    - Must a covered entity wipe a device before reassigning it?
    - Is a factory reset enough before trading in a work phone?
    - Can an employee take an old office laptop home to keep?
    - We want to give our used PCs to a school. What comes first?
    - How do we clear a thumb drive for another purpose?
    - Do we need to erase a leased tablet before it goes back?
    - The doctor wants to give his old office laptop to his daughter for college. What first?
    - We'd like to donate three computers to a church. Is dragging files to the trash enough?
    - I'm listing our old check-in iPad on eBay. Does a factory reset do it?
    - The biller's PC is being handed down to the break room. Must it be wiped?
    - Can we give old PCs to Goodwill?
    - Okay to trade in the office phone?
    - Can staff buy our used computers?
    - Wipe before selling on Craigslist?
    - Can I take a retired work laptop for personal use?
  askedInSpanish:
    - ¿Podemos donar o vender una computadora que tuvo información de pacientes?
    - ¿Es suficiente restablecer de fábrica el celular del trabajo antes de cambiarlo?
    - ¿Puede un empleado quedarse con una laptop vieja de la oficina?
  followUps:
    - Can we donate them instead?
    - Is a factory reset enough?
    - What if we give it away?
  keywords: [media re-use, wipe, donate, sell, trade-in, factory reset, reassign, secure erase]
  answer: >-
    You may reuse, sell or donate a computer or other equipment only after the patient information
    on it has been removed. Having a procedure for that removal is Required, and it applies whether
    the device goes to another employee or leaves the practice. Ordinary deletion leaves data
    recoverable, so use a secure erase tool suited to the type of drive. On a modern phone or tablet
    that was encrypted, a full factory reset generally does the job, but also sign out of accounts
    and remove memory cards. Copy off any records you need first, confirm that the wipe worked and
    record it. If a drive cannot be reliably erased, take it out and destroy it.
  citations: ["164.310(d)(2)(ii)", "164.310(d)(1)"]

- id: security-backup-before-moving-equipment
  question: Do we need to back up data before moving or replacing equipment?
  alsoAsked:
    - We are relocating the practice. What should we do before the server is moved?
    - What is the data backup and storage specification?
    - Must a covered entity copy ePHI before transporting hardware?
    - IT is swapping out our imaging computer. Should we make a copy first?
    - Can the movers carry our computers to the new office?
    - How does 164.310(d)(2)(iv) differ from the regular backup plan?
    - What precautions protect patient files during a hardware upgrade?
    - Movers are hauling the server to our new suite Saturday. Should we copy it first?
    - Back up before swapping the X-ray PC?
  askedInSpanish:
    - Nos mudamos de oficina, ¿hay que respaldar el servidor antes de moverlo?
    - ¿Debemos hacer una copia de seguridad antes de reemplazar una computadora?
    - ¿Puede la compañía de mudanza transportar los equipos con datos de pacientes?
  followUps:
    - What if we're moving offices?
  keywords: [office move, relocation, moving server, data backup and storage, hardware replacement, movers, migration]
  answer: >-
    Make an exact, retrievable copy of electronic patient information before moving equipment
    whenever the move could put the data at risk. This data backup and storage specification is
    Addressable, so you must follow it if reasonable and appropriate, or document why not and adopt
    an equivalent measure where reasonable. It is separate from your routine backup plan, which is
    Required. A computer that stores nothing locally may need no copy, while a server or imaging
    computer almost always does. Check that the copy restores, keep it apart from the equipment in
    transit, and encrypt both. List the devices before the move and account for each one on arrival.
  citations: ["164.310(d)(2)(iv)", "164.310(d)(1)"]

- id: security-copiers-and-printers
  question: Do copiers, printers and scanners fall under the Security Rule?
  alsoAsked:
    - Does our office copier store patient information?
    - What should we do before returning a leased copier?
    - Must a covered entity wipe a photocopier's hard drive?
    - Is scan-to-email on our multifunction machine a risk?
    - Does the copier service company need a BAA?
    - Should printers be part of our risk analysis?
    - We are replacing our all-in-one printer. Is there data on it?
    - The leasing company is picking up our Xerox on Friday. Does it have patient stuff stored on it?
    - I heard copy machines save every page. Is that something we have to deal with?
    - We're selling the old Brother scanner-printer. Should anything be erased?
    - Our Ricoh scans charts to email and still has its factory password. Is that a problem?
    - Does the copier have a hard drive?
    - Wipe the copier before the lease ends?
    - Is scan-to-email on the copier okay?
    - Do printers remember pages?
    - What should the copier lease say about data?
  askedInSpanish:
    - ¿La fotocopiadora guarda información de los pacientes?
    - ¿Qué hacemos antes de devolver una copiadora alquilada?
    - ¿Las impresoras y escáneres entran en la Regla de Seguridad?
  followUps:
    - What about the copier?
    - Does the printer keep anything?
  keywords: [copier, photocopier, printer, scanner, multifunction, lease return, copier hard drive, scan-to-email]
  answer: >-
    A copier, printer or scanner falls under the Security Rule when it stores or sends patient
    information electronically, and many keep images of pages on an internal drive. Include these
    machines in your risk analysis. Change the default administrator password, turn on any
    encryption and overwrite features, and secure scan-to-email. Before a machine is returned, sold
    or scrapped, have the drive erased or removed and get written confirmation, because disposal and
    re-use procedures are both Required. It helps to put that in the lease. If the service company
    will have access to stored patient information as part of its work, you need a business
    associate agreement with it.
  citations: ["164.310(d)(1)", "164.310(d)(2)(ii)", "164.310(d)(2)(i)", "164.308(a)(1)(ii)(A)"]

- id: security-usb-drives
  question: Can we put patient information on a USB drive?
  alsoAsked:
    - Are thumb drives banned by HIPAA?
    - Must a covered entity encrypt removable media?
    - Can I copy charts to a flash drive to work on this weekend?
    - Do we have to block USB ports?
    - Is it safe to mail x-rays to a specialist on a CD?
    - What should our portable storage policy say?
    - What about SD cards from the clinic camera?
    - The doctor carries patient X-rays around on a keychain thumb drive. Is that okay?
    - I want to copy the billing files onto a flash drive for our accountant. Must it be encrypted?
    - Our camera's memory card is full of patient photos. What rules apply?
    - IT wants to block all the USB ports. Does HIPAA require that?
    - Jump drives allowed?
    - Can charts go on a memory stick?
    - Drugstore flash drive okay for patient files?
    - Do CDs with patient data need a password?
    - Can I use my own thumb drive at work?
  askedInSpanish:
    - ¿Podemos guardar información de pacientes en una memoria USB?
    - ¿Hay que encriptar los pendrives?
    - ¿Puedo copiar expedientes a un flash drive para trabajar en casa?
  followUps:
    - What about a thumb drive?
    - What about on a flash drive?
    - Does the stick need encrypting?
  keywords: [USB drive, thumb drive, flash drive, removable media, CD, SD card, portable storage, USB ports]
  answer: >-
    You may put patient information on a USB drive, disc or memory card, but it should be encrypted,
    and you must have policies controlling such media. Encrypting them and tracking where they go
    are both Addressable, and for something so easily lost, encryption is nearly always the
    reasonable and appropriate choice. Losing an unencrypted drive that holds patient information is
    presumed to be a breach. Allow only encrypted drives issued by the practice, copy only what is
    needed, record who has each one and erase it afterward. Send any password separately from the
    drive. Blocking USB ports is optional, though it also helps keep out malware. A secure portal or
    file transfer often removes the need for a drive.
  citations: ["164.310(d)(1)", "164.312(a)(2)(iv)", "164.310(d)(2)(iii)"]
