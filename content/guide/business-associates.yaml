- id: what-is-a-business-associate
  question: What is a business associate?
  alsoAsked:
    - Which of our vendors count as business associates?
    - How do I decide whether a company needs a BAA?
    - Give examples of business associates.
    - What is the difference between a covered entity and a business associate?
    - We sell services to medical offices. Are we a BA?
    - Who are the outside companies that my doctor shares my information with?
    - When does a service provider come under the Privacy Rule?
    - Who do we need to get BAAs from?
    - I'm new here and the binder has a tab called business associates. Who belongs in it?
    - The consultant asked for a list of our BAs and I drew a blank. What are those?
    - We pay about thirty different companies each month. How do I sort out which are business associates?
    - The dentist thinks business associate means his partner. What does it mean in HIPAA?
    - I'm doing a vendor inventory for a small pediatric office. Which kinds usually count?
    - What's a BA, in plain English?
    - Who are a dental office's usual business associates?
    - Quick test for spotting a business associate?
    - What makes a vendor a BA?
    - Business associate, meaning what?
  askedInSpanish:
    - ¿Qué es un asociado de negocios según HIPAA?
    - ¿Qué proveedores cuentan como socios comerciales?
    - ¿Cómo sé si una compañía es business associate?
    - ¿A quiénes les tenemos que pedir un BAA?
  followUps:
    - Who counts as one?
    - Can you give me some examples?
    - Like who?
    - How do I spot one?
  keywords: [business associate, BA, vendor, third party, service provider, on behalf of, definition, examples]
  answer: >-
    A business associate is a person or company outside your workforce that creates, receives, keeps
    or transmits patient information on your behalf, or that needs it to give you services such as
    legal, accounting or consulting help. Typical examples are billing companies, record software
    hosts, IT support, cloud storage, answering services and shredding firms. Ask two questions: is
    the vendor working for us, and does that work involve patient information? If both are true, you
    generally need a signed business associate agreement first. Providers receiving information to
    treat a patient, insurers paying your claims, mail carriers and ordinary cleaning crews are not
    business associates.
  citations: ["160.103", "164.502(e)(1)(i)", "160.102(b)"]

- id: baa-when-required
  question: What is a business associate agreement, and when do we need one?
  alsoAsked:
    - What does BAA stand for?
    - Must the contract be signed before a vendor gets patient data?
    - Do patients have to consent before we outsource work involving their records?
    - Whose job is it to provide the BAA, ours or the vendor's?
    - What are satisfactory assurances?
    - What's a BAA?
    - Which of our vendors need a BAA?
    - Does every company we work with have to sign an agreement?
    - Do we need a BAA?
    - What is a BAA?
    - A new vendor starts Monday and wants patient files today. Does the paperwork have to come first?
    - A sales rep asked whether we'd want a BAA and I just nodded. What is it?
    - We and the vendor are each waiting for the other to send the HIPAA contract. Whose job is it?
    - The doctor told me to get BAAs done this week. What are they for?
    - We're handing some chart work to an outside company. Must patients okay that if we have a BAA?
    - BAA, what's that?
    - What's the point of that vendor HIPAA contract?
    - Can the BAA wait until after they start?
    - Who sends the BAA, us or them?
    - When's a BAA a must?
  askedInSpanish:
    - ¿Qué es un BAA y cuándo hace falta?
    - ¿Cuándo hay que firmar un acuerdo de asociado de negocios?
    - ¿Hay que tener el contrato firmado antes de darle datos de pacientes a un proveedor?
  followUps:
    - When does it have to be signed?
    - Who provides it, us or them?
    - Before they start, or can it wait?
    - Who draws it up?
  keywords: [business associate agreement, BAA, satisfactory assurances, written contract, NDA, outsourcing, before sharing]
  answer: >-
    You need a business associate agreement (BAA) before any vendor creates, receives, stores or
    transmits patient information for you. It is a written contract in which the vendor promises to
    protect that information and use it only as allowed. A spoken promise, a compliance seal or an
    ordinary nondisclosure agreement will not do, because HIPAA prescribes particular terms. Either
    side may supply the form, and it can stand alone or be part of the service contract, but you are
    responsible for getting it. With a BAA in place, HIPAA requires no patient permission to have a
    vendor do work you could lawfully do yourself.
  citations: ["164.502(e)(1)(i)", "164.502(e)(2)", "164.308(b)(3)"]

- id: nda-is-not-a-baa
  question: Is a confidentiality agreement or a vendor's word enough in place of a BAA?
  alsoAsked:
    - Is an NDA enough in place of a BAA?
    - Can a business associate give its assurances verbally?
    - Can a vendor self-certify instead of signing a contract?
    - The vendor's website says HIPAA compliant. Can we skip the agreement?
    - The sales rep told us on the phone that we're covered. Is that good enough?
    - Our computer guy signed a one-page confidentiality form. Does that count as his BAA?
    - The owner is golf buddies with the biller and they shook hands on privacy. Is that enough?
    - A vendor emailed that they take HIPAA very seriously. Can I file that instead of an agreement?
    - The texting company sent a SOC 2 report and a badge but no BAA. Will that do?
    - Our service contract has one line promising to keep things secret. Does that replace a BAA?
    - NDA, BAA, same thing?
    - Handshake deal okay with a vendor?
    - They swear they're compliant. Still need it signed?
    - Does their privacy policy count as a BAA?
    - Can we take the rep's word for it?
  askedInSpanish:
    - ¿Basta con un acuerdo de confidencialidad en vez del BAA?
    - El proveedor dice que cumple con HIPAA, ¿con eso es suficiente?
    - ¿Vale un acuerdo de palabra con la compañía?
  followUps:
    - Is an NDA enough?
    - Can it be verbal?
    - Can't we just take their word?
    - Won't a confidentiality form do?
  keywords: [NDA, nondisclosure agreement, verbal promise, self-certify, instead of a BAA]
  answer: >-
    No, a nondisclosure agreement, a spoken promise or a "HIPAA compliant" seal does not replace a
    business associate agreement (BAA). The vendor's assurances must be in a written contract with
    the terms that HIPAA prescribes, such as limits on use, safeguards, breach reporting, binding
    subcontractors, and returning or destroying the information at the end. The title does not
    matter: a service contract that holds all of those terms will do. Keep patient information away
    from the vendor until you have the signed agreement, and save your own copy.
  citations: ["164.502(e)(2)", "164.504(e)(2)", "164.308(b)(3)"]

- id: baa-required-terms
  question: What must a business associate agreement include?
  alsoAsked:
    - What are the required elements of a business associate contract?
    - Is there a BAA template we can use?
    - A vendor sent us its own BAA. What should I check for?
    - Which clauses are mandatory?
    - Does a BAA have to include indemnification or insurance?
    - How do I write an agreement for a vendor that handles PHI?
    - Does HHS publish sample contract language?
    - What am I promising when I sign a BAA?
    - What needs to be in a BAA?
    - Our IT guy said to send him a BAA and he'll sign it. Where do I get the wording?
    - The shredding company's agreement is only half a page long. How do I know nothing is missing?
    - I'm drafting a HIPAA contract for our new biller. What has to be spelled out?
    - A vendor crossed out the indemnity paragraph in our BAA. Is that clause required?
    - The doctor handed me a nine-page BAA to look over. Which promises must be in there?
    - Got a blank BAA form?
    - Must-haves in a BAA?
    - Free sample BAA anywhere?
    - Does the BAA have to mention breach reporting?
    - Checklist for reading a vendor's BAA?
  askedInSpanish:
    - ¿Qué debe incluir un acuerdo BAA?
    - ¿Qué cláusulas son obligatorias en el contrato de asociado de negocios?
    - ¿Hay un modelo o plantilla de BAA?
  followUps:
    - What has to be in it?
    - Is there a template?
    - What does the agreement need to say?
    - What should it say?
    - What goes in it?
    - What must it cover?
    - Where do I get a blank one?
    - What do I look for in theirs?
  keywords: [BAA terms, required clauses, contract provisions, template, sample language, indemnification, contract review]
  answer: >-
    A business associate agreement must state what the vendor may do with patient information and
    forbid anything else, unless law requires it. The vendor must promise to use safeguards and
    follow the Security Rule; report improper uses or disclosures, security incidents and breaches,
    the last within 60 days of discovery at most; and bind subcontractors to the same limits. It
    must support patients' access, amendment and accounting rights, follow the Privacy Rule for any
    duty you delegate, and open its records to HHS. It must return or destroy the information at the
    end, if feasible. You must be able to terminate for a material violation. Florida gives a vendor
    only 10 days to report a breach of electronic data (as of December 2026). Indemnity and
    insurance clauses are optional. HHS publishes sample provisions.
  citations: ["164.504(e)(2)", "164.314(a)(2)(i)"]

- id: baa-missing-or-refused
  question: What if a vendor will not sign a business associate agreement, or we never got one?
  alsoAsked:
    - Our software company refuses to sign a BAA. Can we still use it?
    - We just discovered a missing agreement. What now?
    - Is it a violation to share PHI without a business associate contract?
    - Can we backdate a BAA?
    - Is a company still a business associate if nothing was signed?
    - The vendor claims HIPAA doesn't apply to it. What should we do?
    - We have used a biller for years with no paperwork. How do we fix that?
    - What happens if there is no BAA in place?
    - We never had our vendor sign anything. Are we in trouble?
    - The vendor says it does not do BAAs. Now what?
    - We just realized that we have used a vendor for years with no agreement on file.
    - I went through the binder and our IT guy of eight years never signed a BAA. What now?
    - The texting app's support team said they won't sign anything. Can we keep using it for patients?
    - We've emailed the biller the agreement three times and she ignores it. Do we stop sending claims?
    - The doctor wants the shredding company to sign today with last year's date. Is that okay?
    - We started sending charts to a scanning firm before anyone thought about a BAA. How bad is that?
    - Vendor flat out won't sign. Options?
    - Oops, no BAA with our answering service.
    - Forgot to get the BAA, help.
    - They're ghosting us on the BAA.
    - Does signing late fix a missing BAA?
  askedInSpanish:
    - El proveedor no quiere firmar el BAA, ¿qué hacemos?
    - Nunca firmamos un acuerdo con la compañía, ¿cómo lo arreglamos?
    - ¿Qué pasa si no tenemos contrato de socio comercial?
  followUps:
    - What if they won't sign?
    - What if we never got one?
    - What happens if we don't have one?
    - They told us they don't sign those.
    - What if they blow us off?
    - Oops, we never had them sign.
  keywords: [no BAA, missing agreement, refuses to sign, unsigned, backdate, vendor refusal]
  answer: >-
    You may not let a vendor handle patient information for you without a business associate
    agreement. If it refuses to sign, keep patient information out of its service or choose another
    vendor. If you find that an agreement is missing, pause the sharing and get one signed with its
    true date, or recover the data. Signing now does not erase the earlier violation. Assess what
    was already shared under the breach rule, notify if required, and record what you did. The
    vendor gains nothing by not signing: a company that meets the definition is a business
    associate, with direct HIPAA duties, whether or not a contract exists.
  citations: ["164.502(e)(1)(i)", "164.502(e)(2)", "160.103", "164.402"]

- id: baa-signing-and-renewal
  question: How long does a business associate agreement last, and how should we sign and keep it?
  alsoAsked:
    - Do we need to renew BAAs every year?
    - Is an electronic signature valid on a business associate contract?
    - Does a click-through BAA count?
    - How long must we retain vendor agreements?
    - Our BAA dates from 2010. Is it still good?
    - Are older contracts grandfathered?
    - When should a BAA be updated?
    - Is an evergreen agreement acceptable?
    - Do BAAs expire?
    - The agreement with our shredder was signed by a manager who left in 2016. Is it still valid?
    - Every January I chase all our vendors for fresh BAAs. Do I have to?
    - Our billing company was bought and has a new name. Should we redo the agreement?
    - I just ticked a box online to accept the vendor's BAA. Is that as good as ink?
    - We dropped a vendor two years ago and I'm cleaning out files. Can I toss their BAA?
    - Is DocuSign okay for a BAA?
    - How long is a BAA good for?
    - Do BAAs go stale?
    - "BAA: one and done, or yearly?"
    - When can I pitch old vendor agreements?
  askedInSpanish:
    - ¿Se vence el BAA?
    - ¿Hay que renovar los acuerdos con los proveedores cada año?
    - ¿Cuánto tiempo hay que guardar un contrato de asociado de negocios?
  followUps:
    - Does it expire?
    - How often do we renew it?
    - Can it be signed electronically?
    - How long do we keep it?
    - Is it good forever?
    - Does DocuSign count?
  keywords: [BAA renewal, expiration, evergreen, electronic signature, click-through, grandfathered contract, outdated BAA, September 22 2014]
  answer: >-
    A business associate agreement has no expiration date or yearly renewal under HIPAA. It lasts as
    long as its own terms say, and it must cover the whole time the vendor has your patients'
    information. Update it when the services, the parties or the law change. Agreements written
    before the 2013 rule changes deserve a fresh look, because their grace period ended no later
    than September 22, 2014. HHS guidance accepts electronic contracts and signatures that are
    binding under state law. Save a copy of anything you accept online, keep a list of your
    agreements, and retain each for six years after it ends.
  citations: ["164.502(e)(2)", "164.532(e)", "164.530(j)(2)"]

- id: treating-providers-no-baa
  question: Do we need a business associate agreement with labs, pharmacies or other treating providers?
  alsoAsked:
    - Is a dental lab our business associate?
    - Do I need a BAA with a specialist I refer to?
    - Is a contract required for disclosures to a provider for treatment?
    - Should the reference laboratory sign an agreement before we send specimens?
    - An imaging center asked us to sign a BAA for referrals. Is it necessary?
    - Does the pharmacy that fills our prescriptions count as a vendor?
    - Do two doctors sharing a patient need a contract?
    - Is a device supplier that fits our patients a business associate?
    - Does the lab we send blood work to have to sign a BAA?
    - Do we need an agreement with the lab that makes our crowns and dentures?
    - Do LabCorp or Quest need a BAA to run our patients' blood tests?
    - Does a hospital or surgery center where our doctor works need a BAA with us?
    - The periodontist we refer to sent over a BAA for us to sign. Do we really need one?
    - We ship impressions and scans to Glidewell with patient names on them. Must they sign an agreement?
    - Our doctor sends biopsies to a pathology group across town every week. Are they a business associate?
    - The new manager wants vendor agreements from every cardiologist and physical therapist we send people to. Is that necessary?
    - We order CPAP machines and braces from a supplier who fits our patients. Do they sign a BAA?
    - BAA with the oral surgeon?
    - Does CVS have to sign our BAA?
    - Is the MRI place a business associate?
    - Any HIPAA contract with the night guard lab?
    - Do the endodontist and orthodontist need BAAs?
  askedInSpanish:
    - ¿Necesitamos un BAA con el laboratorio?
    - ¿El laboratorio dental es asociado de negocios?
    - ¿Hay que firmar un acuerdo con el especialista al que referimos pacientes?
    - ¿La farmacia tiene que firmar un BAA?
  followUps:
    - What about the lab?
    - And the pharmacy?
    - What about a specialist we refer to?
    - And the imaging center?
    - What about the hospital?
    - And the guy who makes our crowns?
    - Same for the periodontist?
    - What about Quest?
  keywords: [treatment exception, dental lab, reference laboratory, referral, specialist, pharmacy, imaging center, provider to provider]
  answer: >-
    No, a lab, pharmacy, specialist or other provider that receives information to treat a patient
    is not your business associate and needs no BAA. This treatment exception covers referrals to
    specialists, hospitals, pharmacies, imaging centers and clinical labs, and it generally covers a
    dental lab making a crown or a supplier fitting a prescribed device for your patient. The
    recipient is providing health care in its own right. The answer changes if you hire the same
    provider for something other than treatment, such as billing, chart audits or staff training
    that involves patient information. For that work it is your business associate and must sign an
    agreement.
  citations: ["160.103", "164.506(c)(2)"]

- id: health-plans-not-business-associates
  question: Is an insurance company we bill our business associate?
  alsoAsked:
    - Do we need a BAA with health plans?
    - Does joining a payer network make us the plan's business associate?
    - Is a contract required before we send claims to Medicare?
    - An insurer wants charts for a quality review. Do they need to sign an agreement first?
    - Are providers business associates of the plans that pay them?
    - Should each dental carrier we work with sign a BAA?
    - Does submitting a claim create a business associate relationship?
    - Why don't payers sign our vendor agreement?
    - Should Aetna, Humana or United Healthcare sign a BAA with us?
    - Do the payers we submit claims to need a business associate agreement?
    - We just went in network with Delta Dental and no BAA came with the contract. Should there be one?
    - I'm building our vendor binder and wondering about Blue Cross and Cigna. Do they sign agreements?
    - Florida Blue refused to sign the BAA I mailed them. Is that a problem?
    - We send MetLife X-rays with claims every day. Does that make them our business associate?
    - The doctor thinks every HMO that pays us needs a HIPAA contract. Is he right?
    - BAA with Medicaid?
    - Does Tricare sign our BAA?
    - Are PPOs business associates?
    - Do the insurances we take need BAAs?
    - Is Guardian dental insurance a BA of ours?
  askedInSpanish:
    - ¿Necesitamos un BAA con la aseguradora?
    - ¿El seguro médico al que le facturamos es socio comercial nuestro?
    - ¿Medicare tiene que firmar un acuerdo con nosotros?
  followUps:
    - What about insurance companies?
    - And Medicare?
    - And Delta Dental?
    - Same for the plans we bill?
  keywords: [payer, insurer relationship, network contract, claims submission, participating provider, no BAA with health plan]
  answer: >-
    No, an insurance company or other health plan that pays your claims is not your business
    associate and needs no BAA. Nor do you become its business associate by joining its network. As
    HHS guidance explains, each of you is acting for itself. HIPAA separately lets you share
    information for payment, and for certain plan operations such as quality review when you both
    have or had a relationship with the patient. Send only the minimum necessary. An agreement is
    required if one side performs a separate service for the other, such as your practice doing case
    management for the plan. A billing company or clearinghouse that sends claims for you does need
    one.
  citations: ["160.103", "164.506(c)(3)", "164.506(c)(4)"]

- id: cleaners-and-repair-workers
  question: Do janitors, landlords or repair workers need a business associate agreement?
  alsoAsked:
    - Is our cleaning service a business associate?
    - Does the electrician or plumber have to sign a BAA?
    - The night crew might see charts. What paperwork is needed?
    - Is a contract required with someone whose contact with PHI is only incidental?
    - Should contractors remodeling the office sign something?
    - Do sales reps or delivery people who walk through need an agreement?
    - Does the cleaning lady have to sign a BAA?
    - Our landlord has a key to the suite. Does he need a BAA?
    - Does the air conditioning or pest control company need an agreement?
    - The AC repairman will be up a ladder in the chart room all afternoon. Does he need to sign anything?
    - A husband and wife mop and vacuum after we lock up. Do we need a HIPAA contract with them?
    - Painters and carpet installers are coming over the weekend while we're closed. Should they sign BAAs?
    - The property manager lets himself in to check the smoke alarms. Is he a business associate?
    - A technician is fixing the dental chair and compressor while patients are here. Any agreement needed?
    - BAA for the handyman?
    - Does the exterminator sign HIPAA paperwork?
    - Is the fish tank guy a business associate?
    - Do window washers or locksmiths need a BAA?
    - "Guy unclogging the toilet: any HIPAA form?"
  askedInSpanish:
    - ¿La compañía de limpieza tiene que firmar un BAA?
    - ¿La señora que limpia la oficina es asociada de negocios?
    - ¿El plomero o el electricista necesitan firmar un acuerdo de HIPAA?
    - ¿Hace falta un BAA con el dueño del local?
  followUps:
    - What about the cleaning crew?
    - And the janitor?
    - What about our landlord?
    - And the AC guy?
    - Same for the handyman?
    - What about whoever mops at night?
  keywords: [janitor, cleaning crew, landlord, plumber, electrician, maintenance, incidental contact, housekeeping]
  answer: >-
    No, cleaners, janitors, landlords, plumbers and electricians are generally not business
    associates and need no BAA, because their work does not involve using patient information. HHS
    guidance treats anything they glimpse along the way as an incidental disclosure, provided you
    have reasonable safeguards in place. So put charts away, lock screens and secure the shredding
    bin before they arrive. A simple confidentiality agreement is sensible, but HIPAA does not
    require it. The answer changes when the job itself involves patient information. A cleaning
    company that also shreds or moves your records, or a technician who works on data stored in your
    equipment, needs a business associate agreement.
  citations: ["160.103", "164.530(c)", "164.502(a)(1)(iii)"]

- id: conduit-exception
  question: What is the conduit exception?
  alsoAsked:
    - A vendor says it is a mere conduit. Is that right?
    - What is the difference between transient and persistent access?
    - Our e-fax company claims it's just a pipe and falls under the conduit rule. Does that hold up?
    - Who gets to call themselves a conduit?
  askedInSpanish:
    - ¿Qué es la excepción de conducto?
    - El proveedor dice que solo transmite los datos, ¿necesita BAA?
    - ¿Qué significa que una compañía sea un simple conduit?
  keywords: [conduit, transmission only, transient]
  answer: >-
    A service that only carries information from one place to another, with no more than occasional
    or passing access, is a conduit and needs no business associate agreement. The Postal Service,
    couriers, internet providers and ordinary phone carriers are the usual examples. The exception
    comes from HHS's explanation of the rule, and HHS reads it narrowly. It allows only temporary
    storage that is part of delivery. A company that keeps your messages or files, such as an email
    host, online fax service or cloud drive, is a business associate even if it never looks at them.
    So is a transmission service that needs routine access to the information.
  citations: ["160.103", "164.502(e)(1)(i)"]

- id: mail-and-carriers-no-baa
  question: Do we need a BAA with the post office, a courier or our internet provider?
  alsoAsked:
    - Is the Postal Service a business associate?
    - Do we need a BAA with FedEx, UPS or a courier?
    - Does our internet provider have to sign an agreement?
    - Is the phone company covered because patient calls go over its lines?
    - Does a delivery service that carries sealed records need a contract?
    - Does the mailman need to sign anything?
    - Does our telephone company or cell carrier have to sign a BAA?
    - A driver picks up sealed lab cases and envelopes from us each afternoon. Does his courier company sign a BAA?
    - We're switching the office internet to Comcast next week. Do we need a HIPAA agreement with them?
    - I overnight charts through UPS a few times a month. Does that make them a business associate?
    - AT&T only provides our landline and says it won't sign a BAA. Is that okay?
    - Our letter carrier handles statements with patient names every day. Should USPS be on the vendor list?
    - BAA with Spectrum internet?
    - Does DHL need to sign anything?
    - Is Verizon a business associate for plain calls?
    - HIPAA contract for the bike messenger?
    - Does the FedEx guy sign a BAA?
  askedInSpanish:
    - ¿Necesitamos un BAA con el correo o con FedEx?
    - ¿La compañía de internet es asociada de negocios?
    - ¿El mensajero que lleva los expedientes tiene que firmar un acuerdo?
  followUps:
    - What about the post office?
    - And FedEx?
    - What about our internet provider?
    - And Comcast?
    - Same for the UPS driver?
  keywords: [Postal Service, USPS, courier, FedEx, UPS, internet service provider, phone carrier]
  answer: >-
    No, the Postal Service, couriers such as FedEx and UPS, internet providers and ordinary phone
    carriers are not business associates and need no BAA. HHS guidance treats them as conduits,
    because they only carry information and have no more than passing access to it. You must still
    take reasonable care: seal the package, check the address and protect what you send
    electronically. A company that also keeps the information for you, such as an email host, an
    online fax service or a phone service that stores voicemail, is a business associate and must
    sign.
  citations: ["160.103", "164.502(e)(1)(i)"]

- id: cloud-vendor-baa
  question: Is a cloud storage provider a business associate?
  alsoAsked:
    - Do we need a BAA with AWS or Azure?
    - The host only has encrypted data and no key. Is an agreement still required?
    - Does a data hosting company fall under HIPAA?
    - Does Dropbox or Google Drive have to sign a BAA?
    - Our online backup company never views our files. Does it still need an agreement?
    - Our server copies itself to Carbonite every night. Do we need a signed agreement with them?
    - The doctor keeps scanned charts in OneDrive. Does Microsoft have to sign a BAA for that?
    - Backblaze says everything is scrambled and they can't read it. Are they still a business associate?
    - We're moving ten years of X-rays to Amazon's servers. What contract do we need first?
    - I found a patient folder in Box and no paperwork on file. Should Box have signed something?
    - BAA for iDrive?
    - Is ShareFile storage a business associate?
    - Does the off-site backup outfit sign a BAA?
    - Need a HIPAA contract for cloud storage?
    - Does free Dropbox come with a BAA?
  askedInSpanish:
    - ¿Necesitamos un BAA con el servicio de almacenamiento en la nube?
    - ¿Dropbox o Google Drive tienen que firmar un acuerdo?
    - ¿La compañía que guarda las copias de respaldo es asociada de negocios?
  followUps:
    - What about our cloud backup?
    - And Dropbox?
    - Even if they can't read the data?
    - What about Google or Microsoft?
    - And OneDrive?
    - Same for Carbonite?
  keywords: [cloud storage, cloud service provider, Dropbox, Google Drive, AWS, Azure, hosting, online backup, no-view, encrypted without key]
  answer: >-
    Yes, a cloud storage or backup provider that holds patient information for you is a business
    associate and needs a BAA. HHS guidance says this is so even if the data is encrypted and the
    provider has no key. You may use the cloud once you have a business associate agreement and have
    addressed the service in your risk analysis. Check that the agreement covers the exact product
    and plan you use, since free and personal accounts usually come without one. Signing does not
    make your setup safe. You remain responsible for your side, including sharing settings, user
    accounts and sign-in protection, and for being able to get your data back.
  citations: ["160.103", "164.502(e)(1)(i)", "164.308(b)(1)", "164.308(a)(1)(ii)(A)"]

- id: communication-vendors-baa
  question: Do email, online fax, texting and video services need a business associate agreement?
  alsoAsked:
    - Do we need a BAA for Gmail or Microsoft 365?
    - Does an appointment reminder company have to sign an agreement?
    - Is a contract required with an e-fax or VoIP vendor?
    - What about the video platform we use for telehealth?
    - Does the company hosting our online intake forms need one?
    - We signed up for Weave to text people about their cleanings. Do they need to sign a BAA?
    - The office is replacing its landlines with RingCentral, voicemail included. Is an agreement required?
    - Our doctor wants to do video visits on Zoom. Must Zoom sign something first?
    - Faxes now arrive as PDFs through SRFax. Does that make them a business associate?
    - GoDaddy hosts the mailboxes we use for referrals. Should we have a HIPAA contract with them?
    - BAA for Solutionreach?
    - Does Doxy.me need to sign one?
    - Is Jotform a business associate?
    - Does the robocall reminder outfit sign a BAA?
    - "Google Workspace email: agreement needed?"
  askedInSpanish:
    - ¿Necesitamos un BAA con Gmail o Microsoft 365?
    - ¿La compañía que manda los recordatorios de citas tiene que firmar un acuerdo?
    - ¿El servicio de fax por internet es asociado de negocios?
  followUps:
    - What about our email provider?
    - And the reminder service?
    - What about e-fax?
    - And the texting app?
    - Same for Zoom?
  keywords: [email provider, Gmail, Microsoft 365, e-fax, VoIP, reminder service, video platform, web forms]
  answer: >-
    Yes, an email, online fax, texting, reminder or video service that stores or works with patient
    information for you is a business associate and needs a BAA. So are web form hosts and internet
    phone systems that keep voicemail, recordings or transcripts. Under HHS guidance, a carrier that
    only connects a call or passes data along is a conduit and needs none. Free consumer accounts
    generally come without an agreement, so move to a business plan that offers one and check which
    features it covers. Sign it before patient information goes into the service.
  citations: ["160.103", "164.502(e)(1)(i)", "164.308(b)(1)"]

- id: answering-service-baa
  question: Is an answering service a business associate?
  alsoAsked:
    - Is our after-hours answering service a business associate?
    - Is a virtual receptionist or call center covered?
    - Do the people who take our calls at night need to sign a BAA?
    - Do we need an agreement with an outside scheduling service?
    - After-hours calls go to an outside operator who takes messages. Do they need an agreement?
    - At five we roll the phones over to a company that pages the doctor. Do they need a BAA?
    - The operators who cover our lunch hour only jot down names and callback numbers. Must they sign anything?
    - We're hiring Ruby to pick up overflow calls from patients. Is that a business associate?
    - An outside phone room books our appointments on Saturdays. What HIPAA paperwork do they need?
    - A lady with her own message service takes our weekend emergency calls. Is a contract required?
    - BAA for the night operators?
    - Does the doctor's call service sign one?
    - We farm out our phones. Agreement needed?
    - Is a live answering company a BA?
    - HIPAA contract for an outsourced receptionist?
  askedInSpanish:
    - ¿El servicio de contestación de llamadas necesita un BAA?
    - ¿El call center que atiende a los pacientes es asociado de negocios?
    - ¿La recepcionista virtual tiene que firmar un acuerdo?
  followUps:
    - What about the answering service?
    - And a call center?
    - And the folks who pick up after hours?
    - Even if they only take messages?
  keywords: [answering service, call center, virtual receptionist, after hours, message service, scheduling service]
  answer: >-
    Yes, an answering service is a business associate and needs a BAA. The same goes for an outside
    call center, virtual receptionist or scheduling service. Each takes patients' names, numbers and
    reasons for calling on your behalf, and that is protected health information even with no
    diagnosis. Sign the business associate agreement before you forward the phones. Ask how the
    service stores messages and passes them to whoever is on call, and include that in your risk
    analysis.
  citations: ["160.103", "164.502(e)(1)(i)"]

- id: it-and-software-vendors-baa
  question: Is our IT company a business associate?
  alsoAsked:
    - Does our computer guy need to sign a BAA?
    - Is a managed service provider with remote access covered?
    - The copier technician can get at the hard drive. Do we need an agreement?
    - Tech support sometimes sees patient data while troubleshooting. Does that count?
    - Does a computer repair shop need an agreement?
    - Does our outside IT person need to sign anything?
    - The computer guy who fixes our network can get into the charts. Does he sign anything?
    - Our managed service provider has admin access to the server. Is it a business associate?
    - The doctor's nephew has a side business and remotes in to fix our server. Does he need a BAA?
    - We're dropping the front desk PC at Geek Squad with charts still on it. Should they sign something?
    - Our tech says he never opens patient files, he only installs updates. Is an agreement still required?
    - A Xerox technician is coming to swap the drive in our copier. Is he a business associate?
    - A help desk firm uses TeamViewer on all our workstations. What paperwork do we need?
    - BAA for the network guy?
    - We farm out IT. HIPAA contract needed?
    - Does the geek who runs our server sign one?
    - Is a data recovery shop a business associate?
    - "Freelance computer tech: agreement or not?"
  askedInSpanish:
    - ¿El técnico de computadoras tiene que firmar un BAA?
    - ¿La compañía de informática es asociada de negocios?
    - ¿Necesitamos un acuerdo con el soporte técnico que entra por acceso remoto?
  followUps:
    - What about our IT guy?
    - And the IT company?
    - What about the copier technician?
    - And the guy who fixes our computers?
    - Even if he only remotes in?
  keywords: [IT support, managed service provider, MSP, remote support, copier technician, computer repair]
  answer: >-
    Yes, an IT company or technician with access to systems that hold patient information is a
    business associate and needs a BAA. That covers managed IT providers that run your servers,
    network or backups, remote support, and anyone who repairs, converts or wipes a computer or
    copier drive with patient data on it. It makes no difference that they do not mean to read the
    charts. Get the business associate agreement before granting access. The company must sign its
    own with any subcontractor that handles the data. A technician who works under your direct
    control may instead be treated as a workforce member, trained and supervised like your staff.
  citations: ["160.103", "164.308(b)(1)", "164.502(e)(1)(i)"]

- id: ehr-vendor-baa
  question: Do we need a BAA with our electronic health record vendor?
  alsoAsked:
    - Is our EHR vendor a business associate?
    - Does the company behind our practice management software have to sign an agreement?
    - Is our dental software or imaging software company a business associate?
    - Does the patient portal company need a BAA?
    - Dentrix support logs in and sees our patients whenever something breaks. Do we need a BAA with them?
    - We're going live on athenahealth next month. What HIPAA contract should they sign?
    - Open Dental runs on our own server, but their help line connects to it. Are they a business associate?
    - I can't tell whether eClinicalWorks belongs on our BAA list. Does it?
    - The company behind our X-ray viewer stores the images for us. Must it sign an agreement?
    - BAA with Eaglesoft?
    - Does our charting program's maker sign one?
    - Is SimplePractice a business associate?
    - Agreement needed with Dexis imaging software?
    - Does the EMR company need a HIPAA contract?
  askedInSpanish:
    - ¿Necesitamos un BAA con la compañía del récord médico electrónico?
    - ¿El proveedor del software de historias clínicas es asociado de negocios?
    - ¿La empresa del portal de pacientes tiene que firmar un acuerdo?
  followUps:
    - What about our EHR?
    - And the software company?
    - And Dentrix?
    - Same for our charting system?
  keywords: [EHR vendor, EMR, practice management software, dental software, patient portal vendor, software vendor]
  answer: >-
    Yes, an electronic health record (EHR) or practice management vendor is a business associate and
    needs a BAA if it hosts your patient data or can reach it to give support, as nearly all do. The
    same goes for patient portal and imaging software companies. The business associate agreement is
    often part of the subscription terms: find it, check that it covers each product you use, and
    save a copy. The one exception, under HHS guidance, is a seller of software that you run
    yourself, if the seller never has access to the data.
  citations: ["160.103", "164.502(e)(1)(i)", "164.308(b)(1)"]

- id: suppliers-without-patient-data-no-baa
  question: Do we need a BAA with a vendor that never handles patient information?
  alsoAsked:
    - Is our payroll service a business associate?
    - Does the company that sells us gloves and office supplies need an agreement?
    - Our accountant sees only totals and no patient names. Is a BAA required?
    - Does every vendor we pay have to sign a BAA?
    - Does the linen or medical waste pickup need a BAA?
    - We sell software to clinics and never see their data. Are we a business associate?
    - Does the payroll company need a BAA?
    - Do the people who deliver water, supplies or plants need to sign one?
    - ADP cuts our paychecks and never sees a patient's name. Do they need a BAA?
    - We only order gauze and bibs from Henry Schein. Must they sign an agreement for that?
    - Cintas drops off clean scrubs and floor mats on Tuesdays. Are they a business associate?
    - A hauler takes our sharps and red bags, nothing with labels. Is a HIPAA contract required?
    - My boss wants BAAs from everyone we write a check to, even the coffee service. Is that necessary?
    - BAA for Staples?
    - Does Gusto payroll sign one?
    - Is the oxygen tank supplier a BA?
    - Vendor never touches patient stuff. Agreement anyway?
    - Does the toner company need HIPAA paperwork?
  askedInSpanish:
    - ¿La compañía de nómina tiene que firmar un BAA?
    - ¿Hace falta un acuerdo con un proveedor que no ve datos de pacientes?
    - ¿Todos los suplidores tienen que firmar un contrato de HIPAA?
  followUps:
    - What about payroll?
    - What if they never see patient information?
    - And our supply company?
    - And the people we buy gloves from?
    - Same for ADP?
  keywords: [payroll, office supplies, supplier, linen service, medical waste, no patient information, no access]
  answer: >-
    No, a vendor whose work involves no patient information is not a business associate and needs no
    BAA. Examples are a payroll company that sees only employment records, an office or dental
    supply house, a linen service, an accountant who sees only totals, and a seller of software that
    has no access to your data. A medical waste hauler is generally the same, unless you rely on it
    to destroy labeled items or records. The answer changes once a vendor receives, stores or
    transmits patient information for you, even in encrypted form. Note why you decided that no
    agreement was needed, and look again when the service changes.
  citations: ["160.103", "164.502(e)(1)(i)"]

- id: transcription-and-ai-vendors-baa
  question: Do transcription services and AI tools need a business associate agreement?
  alsoAsked:
    - Is an AI scribe a business associate?
    - Does our medical transcriptionist have to sign a BAA?
    - What do we need before using dictation software that runs in the cloud?
    - Does an ambient listening tool that records visits need a BAA?
    - The doctor is trying an app that listens to visits and writes his notes. Do we need a BAA?
    - A retired secretary types up our dictation from her house as a freelancer. Must she sign an agreement?
    - We're looking at software that uploads patient X-rays and notes for AI review. Is that company a business associate?
    - Our nurse practitioner dictates into Dragon Medical One online. What contract is required?
    - An AI company offers a free trial that records real appointments. Should they sign something first?
    - BAA for Freed or Heidi?
    - Does Otter need to sign one?
    - Is the typing service a business associate?
    - We farm out dictation. Agreement needed?
    - HIPAA contract for a voice-to-text note app?
  askedInSpanish:
    - ¿El servicio de transcripción necesita un BAA?
    - ¿Hay que firmar un acuerdo con la compañía de inteligencia artificial que escribe las notas?
    - ¿El programa de dictado es asociado de negocios?
  followUps:
    - What about a transcription service?
    - And an AI scribe?
    - And the app that writes our notes?
    - Same for the typist?
  keywords: [AI scribe, artificial intelligence, transcription, dictation, chatbot, model training, speech to text]
  answer: >-
    Yes, a transcription service, AI scribe or other outside tool that receives patient audio or
    text is a business associate and needs a BAA. Sign the agreement first, and keep patient
    information out of consumer AI tools that offer none. Deleting the name alone does not
    de-identify a note. The vendor may use the information only as the agreement and the Privacy
    Rule allow, so read any terms on retention, de-identification and model training closely.
    Software running entirely on your own equipment, with no vendor access, needs no agreement.
    Include either kind in your risk analysis, and check state law on recording consent.
  citations: ["160.103", "164.502(e)(1)(i)", "164.502(a)(3)", "164.514(b)"]

- id: professional-advisers-baa
  question: Are our lawyer, accountant and consultants business associates?
  alsoAsked:
    - Does our CPA need to sign a BAA?
    - Is an attorney who defends us in a malpractice case a business associate?
    - Do we need an agreement with a practice management consultant?
    - Our bookkeeper sees patient refunds. Does that count?
    - Is an accreditation organization a BA?
    - Must a law firm that reviews our charts comply with HIPAA?
    - Our bookkeeper sees patient names on deposits. Does she need to sign an agreement?
    - Our tax guy logs into QuickBooks, where refunds show patient names. Does he need a BAA?
    - We hired a practice coach who will go through charts and production reports. Should she sign something?
    - The attorney says privilege makes a BAA unnecessary for reviewing our records. Is he right?
    - A forensic accountant is digging through patient ledgers for embezzlement. Is he a business associate?
    - A management firm is going to run our office and see everything. What agreement do we need?
    - BAA for the lady who does our books?
    - Does our own law firm sign one?
    - Is an outside compliance consultant a BA?
    - CPA sees who owes us. Agreement needed?
    - Do accreditation surveyors need a HIPAA contract?
  askedInSpanish:
    - ¿El contador tiene que firmar un BAA?
    - ¿Nuestro abogado es asociado de negocios?
    - ¿Necesitamos un acuerdo con el consultor que revisa los expedientes?
  followUps:
    - What about our accountant?
    - Is our lawyer one?
    - And a consultant?
    - And our tax guy?
    - Same for whoever does our books?
  keywords: [attorney, law firm, accountant, CPA, bookkeeper, consultant, accreditation body]
  answer: >-
    Yes, an outside lawyer, accountant, consultant, management company or accrediting body is a
    business associate and needs a BAA when its work for you involves patient information. Examples
    are an attorney reviewing charts to defend you and a bookkeeper who sees patient balances. The
    agreement is required even if professional ethics already require confidentiality. An adviser
    who sees only totals, or a payroll firm that sees only employment records, needs none. Advisers
    on your own staff are workforce members. A lawyer who represents the patient or an opposing
    party is not working for you and is not your business associate.
  citations: ["160.103", "164.502(e)(1)(i)"]

- id: marketing-and-web-vendors-baa
  question: Is a marketing agency or website company a business associate?
  alsoAsked:
    - Is the marketing agency that gets our patient list a business associate?
    - Does the service that emails our patient newsletter need a BAA?
    - Does the company that asks our patients for reviews have to sign an agreement?
    - Our web designer can see appointment requests. Do we need a BAA?
    - We want to load patient emails into Mailchimp for a monthly newsletter. Do they have to sign a BAA?
    - Birdeye pulls our schedule to ask people for Google reviews. Are they a business associate?
    - The freelancer who runs our WordPress site gets copies of appointment requests. Should he sign something?
    - An ad agency asked for our patient addresses for a postcard campaign. What agreement comes first?
    - A survey firm will contact everyone we saw last quarter. Is a HIPAA contract required?
    - BAA for Constant Contact?
    - Does our SEO guy sign one?
    - Is Podium a business associate?
    - Does the social media agency need a BAA?
    - Webmaster sees patient inquiries. Agreement needed?
  askedInSpanish:
    - ¿La agencia de publicidad necesita un BAA?
    - ¿La compañía que maneja nuestra página web es asociada de negocios?
    - ¿Hay que firmar un acuerdo con la empresa de mercadeo que usa la lista de pacientes?
  followUps:
    - What about our marketing company?
    - And the web designer?
    - And our website guy?
    - Same for Mailchimp?
  keywords: [marketing agency, website company, web designer, newsletter service, review service, survey vendor]
  answer: >-
    Yes, a marketing agency, website company, or newsletter, survey or review service is a business
    associate and needs a BAA if it receives patient information from you or collects it for you. A
    list of patients' names and email addresses is enough, and so are appointment requests sent
    through your site. A firm that only designs ads or public pages, with no patient information,
    needs none. The agreement does not make every campaign lawful: a message that counts as
    marketing under HIPAA, or one using a patient's photo or story, still needs the patient's
    written authorization.
  citations: ["160.103", "164.502(e)(1)(i)", "164.508(a)(3)"]

- id: billing-and-collection-vendors-baa
  question: Is a billing company a business associate?
  alsoAsked:
    - Do we need a BAA with our outside biller?
    - Is a freelance medical coder covered by HIPAA?
    - We're outsourcing revenue cycle management. What contract is needed?
    - I run a medical billing service from home. What is my status?
    - Is an insurance verification service a BA?
    - Does a third-party claims processor need a contract?
    - Does the service that files our insurance claims have to sign a BAA?
    - A mail house prints and sends our bills to patients. Is it a business associate?
    - Does our billing service need to sign anything?
    - An outside firm submits our insurance claims and mails statements. Does it need a BAA?
    - The doctor wants to farm out our claims to a woman who works from her kitchen. Does she need a BAA?
    - A company checks benefits for tomorrow's patients every night. Must they sign an agreement?
    - We pay a firm a percentage to work denials and post payments. Are they a business associate?
    - A print shop is going to stuff and mail our monthly statements. What paperwork do we need?
    - Our former employee now codes for us through her own LLC. Is a HIPAA contract required?
    - BAA for eAssist dental billing?
    - We outsource claims. Do they sign anything?
    - Is the RCM outfit a BA?
    - Does a one-person billing shop need an agreement?
    - "Contract coder: BAA or not?"
  askedInSpanish:
    - ¿La empresa que nos hace la facturación tiene que firmar un BAA?
    - ¿El biller de afuera es asociado de negocios?
    - ¿Hace falta un contrato con quien manda los reclamos al seguro?
    - ¿El servicio de facturación médica es un socio comercial?
  followUps:
    - What about our billing company?
    - And the biller?
    - Is the billing service one?
    - And the lady who does our claims?
    - Even if she works from home?
  keywords: [billing company, medical coder, revenue cycle, outside biller, insurance verification, billing service, patient statements, mail house, claims]
  answer: >-
    Yes, a billing company is a business associate and needs a BAA. So is any outside biller, coder,
    claims clearinghouse, insurance verification service or firm that prints and mails your patient
    statements, even if it is one person at home. Sign the business associate agreement before
    sharing anything. Billing is a payment activity, so HIPAA requires no patient authorization, but
    you must limit what you send to the minimum necessary. The vendor must follow the Security Rule,
    use the information only as the agreement allows, and report breaches to you. It must sign its
    own BAA with each subcontractor that handles the information. Pass along any restriction or
    special contact address that you have agreed to with a patient.
  citations: ["160.103", "164.502(e)(1)(i)", "164.501", "164.502(b)"]

- id: collection-agency-baa
  question: Is a collection agency a business associate?
  alsoAsked:
    - Must a debt collector sign an agreement before we send it accounts?
    - Does the agency chasing my doctor's bill have to protect my information?
    - Do we need a BAA with the company that collects our past-due balances?
    - We're about to turn over forty overdue accounts to a collector. Do they sign a BAA first?
    - The outfit chasing our unpaid bills says it only gets names and balances. Is an agreement still needed?
    - A recovery firm offered to go after old balances for a third of the money. What HIPAA contract is required?
    - I'm listing our vendors and got to the debt people. Are they a business associate?
    - We're changing to Transworld for delinquent accounts. Should they sign something before we upload?
    - BAA for the bill collector?
    - Does the collections company sign HIPAA paperwork?
    - Is a bad debt agency a BA?
    - We farm out collections. Agreement needed?
    - Do debt chasers need a BAA?
  askedInSpanish:
    - ¿La agencia de cobros necesita un BAA?
    - ¿La compañía de cobranza es asociada de negocios?
    - ¿Hay que firmar un acuerdo antes de mandar cuentas a colección?
  followUps:
    - What about a collection agency?
    - Do the collectors need to sign one?
    - And the bill collector?
    - Same for whoever chases late payers?
  keywords: [collection agency, debt collector, collections, past-due accounts]
  answer: >-
    Yes, a collection agency working on your accounts is a business associate and needs a BAA before
    you send it any. Collecting a bill is a payment activity, so HIPAA requires no patient
    authorization, but you must limit what you send to the minimum necessary. A collector seldom
    needs diagnoses or clinical notes. It may use the information only as the business associate
    agreement allows, and must report breaches to you. Pass along any special contact address that
    you have agreed to with a patient. Debt collection laws and state confidentiality laws apply as
    well.
  citations: ["160.103", "164.502(e)(1)(i)", "164.501", "164.502(b)"]

- id: banks-and-payment-processors
  question: Is our bank or card processor a business associate?
  alsoAsked:
    - Do we need a BAA with our credit card company?
    - Is depositing patients' checks a HIPAA issue?
    - Are financial institutions subject to the Privacy Rule?
    - Is Venmo or Zelle a business associate?
    - Must a merchant services provider sign a BAA?
    - Does Square, Stripe or PayPal need a BAA just to run cards?
    - We deposit patients' checks at the bank. Is a BAA needed?
    - We just got a Clover terminal for swiping copays. Does that company need a BAA?
    - The teller at Chase sees patient names on the checks I bring in. Should the bank sign something?
    - Our merchant account rep says they don't do BAAs for plain card processing. Is that right?
    - We use Square for cards and now want it to send invoices too. Does that require an agreement?
    - Our credit union receives patients' electronic transfers for us. Is it a business associate?
    - BAA with Visa or Amex?
    - Does the card machine company sign one?
    - Is Wells Fargo our BA?
    - "Apple Pay at checkout: agreement needed?"
    - HIPAA contract for tap to pay?
  askedInSpanish:
    - ¿Necesitamos un BAA con el banco?
    - ¿El procesador de tarjetas de crédito es asociado de negocios?
    - ¿Zelle o Square tienen que firmar un acuerdo?
  followUps:
    - What about our bank?
    - And the credit card processor?
    - And the card machine people?
    - Same for Square?
  keywords: [bank, card processor, merchant services, payment app, Square, Stripe, PayPal, financial institution]
  answer: >-
    No, a bank or card processor is not your business associate and needs no BAA when it only moves
    money, such as by clearing checks, running cards or transferring funds. The HIPAA statute
    exempts those payment activities, and HHS guidance says no agreement is needed for them. The
    company becomes a business associate if it does more for you with patient information, such as
    sending invoices, managing receivables or posting insurance remittances from a lockbox. Many
    payment apps bundle such features, so check which you use and whether the company will sign an
    agreement. Keep diagnoses and treatment details out of payment descriptions and memo fields.
  citations: ["160.103", "164.502(e)(1)(i)"]

- id: shredding-and-storage-vendors-baa
  question: Do shredding and record storage companies need a business associate agreement?
  alsoAsked:
    - Can we hire an outside firm to destroy patient files?
    - Is an off-site archive that never opens our boxes a business associate?
    - Does the company that recycles our hard drives need a BAA?
    - We're sending old charts out to be scanned. Is a contract required?
    - Must a document destruction vendor sign an agreement?
    - What about the service that hauls away old X-ray films?
    - Does the service that empties our shred bins have to sign something?
    - A truck comes to destroy our old files. Do we need a contract with that company?
    - Does a company that scans or warehouses our charts need a BAA?
    - Shred-it swaps out our locked bins every other Thursday. Do we need a BAA with them?
    - Iron Mountain has two hundred sealed boxes of our charts. Must they sign an agreement?
    - A guy with a truck offered to haul off our old files and burn them. What does he have to sign?
    - A silver recovery outfit wants our old X-ray films. Are they a business associate?
    - The shredders give us a certificate after every pickup. Does that take the place of a BAA?
    - BAA for the shred truck?
    - Does the records warehouse sign one?
    - Is the chart scanning outfit a BA?
    - Does a self-storage unit need a BAA?
    - "E-waste people taking our drives: agreement needed?"
  askedInSpanish:
    - ¿La compañía que tritura los papeles necesita un BAA?
    - ¿La empresa que destruye los expedientes viejos tiene que firmar algo?
    - ¿El almacén que guarda nuestras historias clínicas es asociado de negocios?
  followUps:
    - What about the shredding company?
    - And off-site storage?
    - And the shred truck?
    - Same for Iron Mountain?
  keywords: [shredding company, off-site storage, document destruction vendor, scanning service, certificate of destruction, archive, e-waste recycler]
  answer: >-
    Yes, a shredding company, or any company that collects, stores, scans or destroys your patient
    records, is a business associate and needs a BAA. HHS has explained that a storage company
    qualifies even if it never opens a box, because it maintains the information for you. The same
    goes for a recycler that wipes your drives. A certificate of destruction is a useful record but
    does not replace the agreement. Under HHS guidance, a crew that shreds on your premises under
    your direct control may be treated as workforce instead. Renting a self-storage unit that only
    you control is generally different: the records stay in your custody, and securing them is your
    job.
  citations: ["160.103", "164.502(e)(1)(i)", "164.530(c)"]

- id: interpreters-baa
  question: Is an outside interpreter a business associate?
  alsoAsked:
    - Do we need a BAA with a telephone language line?
    - Is a sign language interpreter we hire covered by HIPAA?
    - What paperwork does a translation agency need?
    - Will the interpreter at my appointment keep things confidential?
    - We booked a freelance ASL interpreter for a deaf patient on Tuesday. Does she sign a BAA?
    - Our nurses dial a service whenever someone speaks only Creole. Is that company a business associate?
    - We're renting a tablet with live video interpreters. What HIPAA contract do we need?
    - An agency sends a Vietnamese speaker for appointments and bills us hourly. Should they sign something?
    - We pay a local teacher to come interpret Portuguese now and then. Is an agreement required?
    - BAA for LanguageLine?
    - Does a hired translator sign one?
    - Is the phone interpreter a BA?
    - Agreement needed with a Spanish interpreting company?
    - Does the deaf relay service need a BAA?
  askedInSpanish:
    - ¿El intérprete que contratamos tiene que firmar un BAA?
    - ¿La línea de traducción por teléfono es asociada de negocios?
    - ¿Necesitamos un acuerdo con la agencia de traductores?
  followUps:
    - What about an interpreter service?
    - And a translation agency?
    - And the sign language lady?
    - Same for the phone translator?
  keywords: [interpreter, translator, language line, sign language, limited English, translation agency]
  answer: >-
    Yes, an outside interpreter or language service that you hire is a business associate and needs
    a BAA. A bilingual employee or volunteer under your direct control is workforce and does not. In
    either case, you need no patient authorization to use an interpreter for care. A relative or
    friend whom the patient chooses is not a business associate, and you may speak through that
    person if the patient agrees or does not object. Federal guidance also treats telecommunications
    relay services as needing no agreement. Separate civil rights laws may require you to offer a
    qualified interpreter and limit your reliance on family members.
  citations: ["160.103", "164.502(e)(1)(i)", "164.506(c)(1)", "164.510(b)"]

- id: staff-need-no-baa
  question: Do our own employees, students or volunteers need to sign a BAA?
  alsoAsked:
    - Is an employee a business associate?
    - Does our in-house biller need a business associate agreement?
    - Does a temp working under our supervision have to sign a BAA?
    - Does a fill-in hygienist or covering doctor need a BAA?
    - Is an intern a business associate?
    - Does a newly hired front desk employee sign a business associate agreement?
    - A dental assisting student starts her externship with us Monday. Does she sign a BAA?
    - The doctor's daughter is filing charts for us over the summer. Does she need a business associate agreement?
    - Our associate dentist is paid on a 1099. Should he sign a BAA?
    - The agency is sending someone to cover reception during a maternity leave. Is she a business associate?
    - The last manager put a BAA in every new hire packet. Was that necessary?
    - BAA for a locum?
    - Do my own nurses sign BAAs?
    - Is a part-timer a business associate?
    - Does a retiree who volunteers need a BAA?
    - "Per diem assistant: BAA or not?"
  askedInSpanish:
    - ¿Los empleados tienen que firmar un BAA?
    - ¿Un voluntario o estudiante es asociado de negocios?
    - ¿La higienista temporal necesita un acuerdo de socio comercial?
  followUps:
    - What about our own staff?
    - And a temp?
    - What about volunteers?
    - And the summer help?
    - Same for an extern?
  keywords: [employee BAA, staff, temp, volunteer, intern, locum, in-house, workforce]
  answer: >-
    No, employees, students, volunteers and temps who work under your direct control are your
    workforce, not business associates, and need no BAA. It makes no difference whether they are
    paid, or paid as contractors. Instead, you must train them, limit their access to the minimum
    necessary for the job and apply your sanction policy. A signed confidentiality statement is good
    practice, but HIPAA does not require one. A clinician who receives information only to treat
    your patients needs no business associate agreement either. A contractor who handles patient
    information for you while controlling their own work, such as a freelance biller, does need one.
  citations: ["160.103", "164.530(b)(1)", "164.530(e)(1)"]

- id: subcontractor-agreements
  question: Who must sign an agreement with a business associate's subcontractors?
  alsoAsked:
    - Do we need a BAA with our vendor's vendors?
    - Who signs the agreement with a downstream contractor?
    - We're a billing company that uses a cloud host. Do we need a contract with it?
    - What are flow-down requirements?
    - Is a subcontractor itself a business associate?
    - Can our vendor outsource work involving PHI without asking us?
    - How far down the chain does HIPAA reach?
    - I freelance for a company that serves hospitals. Am I covered?
    - Do a business associate's subcontractors have to follow HIPAA?
    - Our billing company farms out coding to another firm. Do we need a BAA with that firm too?
    - The IT guy keeps our backups with some other company we've never heard of. Who signs with them?
    - Our answering service hands overflow calls to a partner. Does HIPAA follow the calls?
    - The transcription company uses freelancers to type our notes. Must I get agreements from each one?
    - Our software vendor says it runs on Amazon's servers. Is that BAA our job or theirs?
    - Vendor subs out the work, who signs?
    - Do I chase BAAs from their subs?
    - Can our biller pass work to someone else?
    - Is the vendor's helper company bound too?
    - Do we get to approve who they farm it out to?
  askedInSpanish:
    - ¿Los subcontratistas del proveedor tienen que cumplir con HIPAA?
    - ¿Quién firma el BAA con el subcontratista?
    - ¿Necesitamos un acuerdo con los proveedores de nuestro proveedor?
  followUps:
    - What about their subcontractors?
    - What if they outsource it?
    - What if they farm it out?
    - And the people they hire?
  keywords: [subcontractor, downstream vendor, flow-down, sub-BAA, subprocessor, chain of contracts, vendor's vendor]
  answer: >-
    Your vendor, not your practice, must sign a BAA with each of its subcontractors, and they must
    follow HIPAA too. A subcontractor that creates, receives, keeps or transmits patient information
    for a business associate is itself a business associate, however far down the chain it sits.
    Each company must sign an agreement with the one directly below it, passing on the same
    restrictions. A subcontractor can never be given wider rights than the company that hired it
    has. HIPAA does not require the practice to approve subcontractors, although the contract may. A
    business associate that knows of a subcontractor's pattern of material violations must try to
    stop it and, failing that, end the contract if feasible.
  citations: ["164.502(e)(1)(ii)", "164.504(e)(5)", "160.103", "164.504(e)(2)(ii)(D)"]

- id: business-associate-direct-duties
  question: What does HIPAA require of a business associate directly?
  alsoAsked:
    - We just signed a BAA. What do we have to do now?
    - Can a vendor be fined by the government?
    - Are business associates directly liable?
    - Which parts of the Privacy Rule apply to us as a contractor?
    - Does a BA need its own privacy notice or privacy officer?
    - What does a startup serving clinics need in order to comply?
    - Must a business associate turn over records to HHS?
    - What are a vendor's own compliance obligations?
    - Our IT guy signed the BAA and asked what he now has to do himself. What do I tell him?
    - Does the government go after billing companies directly?
  askedInSpanish:
    - ¿Qué obligaciones tiene un asociado de negocios?
    - ¿Pueden multar directamente al proveedor?
    - Firmamos un BAA con una clínica, ¿qué tenemos que cumplir?
  followUps:
    - What do they have to do?
    - Can they be fined too?
  keywords: [direct liability, vendor obligations, business associate compliance, BA responsibilities, vendor checklist, health tech startup]
  answer: >-
    A business associate answers directly to HHS and can be penalized for its own violations. It
    must follow the Security Rule, including a risk analysis, safeguards, training and a named
    security official. It must use and disclose patient information only as its contract allows or
    law requires, keep to the minimum necessary, and sign agreements with subcontractors. It must
    report breaches to its client without unreasonable delay and within 60 calendar days of
    discovery (10 days in Florida for electronic data, as of December 2026), supply information
    needed for patients' electronic copies, cooperate with HHS and avoid retaliation. HIPAA does not
    require it to have its own privacy notice or privacy official, although its contract may add
    duties.
  citations: ["160.102(b)", "164.502(a)(3)", "164.502(a)(4)", "164.302"]

- id: business-associate-own-use-of-data
  question: May a business associate use patient information for its own purposes?
  alsoAsked:
    - Can our vendor sell or mine our patients' data?
    - May a BA de-identify PHI and keep the results?
    - What is data aggregation?
    - What does proper management and administration mean in a BAA?
    - Can we use client data to improve our product?
    - Is a vendor allowed to market to our patients?
    - What are a business associate's permitted uses and disclosures?
    - May a contractor combine our records with other customers' for benchmarking?
    - May a vendor train its AI model on our patients' data?
    - The fine print lets our software company sell anonymized patient data. Can they do that?
    - Our reminder vendor started pitching its own products to our patients. Is that allowed?
    - Can the biller use our list for her side business?
  askedInSpanish:
    - ¿El proveedor puede usar los datos de nuestros pacientes para sus propios fines?
    - ¿La compañía de software puede vender la información de los pacientes?
    - ¿Un socio comercial puede entrenar su inteligencia artificial con nuestros récords?
  followUps:
    - Can they use the data for themselves?
    - Can they sell it?
  keywords: [vendor data use, data aggregation, management and administration, secondary use, product improvement, data mining, benchmarking]
  answer: >-
    A business associate may not use patient information for its own purposes beyond what its
    agreement allows or the law requires, and generally not in any way that would be unlawful for
    the practice. The agreement may grant two extras: use for the vendor's own management,
    administration and legal duties, and combining clients' data for analyses that serve those
    clients' health care operations. Disclosures for the vendor's own administration need a legal
    mandate or confidentiality assurances from the recipient. Selling the information or using it
    for the vendor's own marketing takes patient authorization. The vendor may de-identify it only
    if the agreement permits, so read that clause carefully: de-identified data leaves HIPAA.
  citations: ["164.502(a)(3)", "164.504(e)(2)(i)", "164.504(e)(4)", "164.502(d)(1)"]

- id: vendor-oversight-and-liability
  question: How far are we responsible for what our business associates do?
  alsoAsked:
    - Must a covered entity monitor or audit its vendors?
    - Can we be fined for our billing company's mistake?
    - What should we do if a vendor is violating the BAA?
    - Does a signed agreement protect us from liability?
    - Do we have to send security questionnaires to contractors?
    - When must we terminate a business associate?
    - What does it mean for a vendor to be our agent?
    - How much due diligence is required on a BA?
    - Do we have to check up on our vendors?
    - We discovered that a vendor is violating its BAA. What are our duties?
    - Our billing service keeps ignoring the privacy terms of its contract. Must we end it?
    - We keep hearing that our biller leaves charts lying around her house. Are we obliged to do something?
    - The doctor asked whether I should go inspect the shredding plant. Is that expected?
    - Our answering service has broken the privacy terms three times despite warnings. Must we drop them?
    - We signed a BAA with the IT firm and never looked again. Are we supposed to check on them?
    - I learned that a vendor is cutting corners with our patient files. What is our responsibility?
    - Do we have to babysit our vendors?
    - Yearly vendor audits required?
    - Our biller is sloppy with charts. Our problem?
    - Must we vet a vendor's security first?
    - Can we look the other way when a vendor slips?
  askedInSpanish:
    - ¿Somos responsables de lo que haga un proveedor?
    - ¿Tenemos que auditar a nuestros asociados de negocios?
    - ¿Qué hacemos si la compañía no cumple el BAA?
  followUps:
    - Do we have to monitor them?
    - Are we liable if they mess up?
    - Do we have to keep tabs on them?
    - What if they keep screwing up?
  keywords: [vendor oversight, monitoring, due diligence, agent, vicarious liability, material breach of contract, cure, pattern of violations]
  answer: >-
    You must act on a business associate's violations that you know of, but HIPAA does not require
    you to audit or continually monitor it. If you know of a pattern or practice that materially
    violates the agreement, you must take reasonable steps to end it and, if those fail, terminate
    the contract where feasible. You must also lessen known harm from a vendor's improper use or
    disclosure, as far as practicable. You can be penalized for a vendor's own violation when it
    acts as your agent, which turns mainly on your right to control how it works. Asking about
    security before you sign is good practice and informs your risk analysis.
  citations: ["164.504(e)(1)(ii)", "160.402(c)(1)", "164.530(f)"]

- id: end-of-vendor-contract
  question: What happens to patient information when a vendor's contract ends?
  alsoAsked:
    - Must a business associate return or destroy PHI at termination?
    - We're switching EHRs. Can the old company keep a copy?
    - What if deleting the data is not feasible?
    - Can a vendor hold our records hostage over an unpaid invoice?
    - Our software company locked us out during a dispute. Is that legal?
    - How long may we retain a former client's data?
    - What should we do when offboarding a billing service?
    - May a business associate block a covered entity's access to its records?
    - We fired our billing company. What happens to our data?
    - We're leaving our old dental software and they won't release the database until we pay. Can they do that?
    - The biller we let go still has boxes of our EOBs in her garage. Must she return them?
    - We cancelled the reminder service in March. Are they supposed to erase our patient list?
    - Our IT firm is being replaced and holds all the backups. What should happen to them?
    - The old EHR company gave us an export that nobody can open. Is that allowed?
    - Dumped our vendor. Who keeps the data?
    - Ex-vendor won't hand over our charts!
    - Do they wipe our stuff when we cancel?
    - Can they shut off our records over a late bill?
    - How fast must a former vendor return files?
  askedInSpanish:
    - ¿Qué pasa con los datos de los pacientes cuando termina el contrato con el proveedor?
    - Vamos a cambiar de sistema, ¿la compañía anterior tiene que devolver los récords?
    - ¿El proveedor puede retener nuestros expedientes por una factura sin pagar?
  followUps:
    - What happens when the contract ends?
    - Do they have to give the data back?
    - What if we drop them?
    - Can they hang on to a copy?
  keywords: [contract termination, return or destroy, switching vendors, offboarding, data hostage, lockout, infeasible, data export]
  answer: >-
    When the contract ends, the vendor must return or destroy all the patient information it holds
    for you and keep no copies, if that is feasible. If it is not, the agreement's protections
    continue, and the vendor may use the information only for the reason that prevents return or
    destruction. HHS guidance says a vendor violates HIPAA if it blocks your access to the data to
    win a payment dispute, and that returned data must be in a reasonably usable form. HIPAA sets no
    deadline, so put one in the contract. Test your export before anything is deleted, close the
    vendor's accounts, and get written confirmation.
  citations: ["164.504(e)(2)(ii)(J)", "164.502(a)(3)", "164.306(a)(1)"]

- id: offshore-vendors
  question: Can we use a vendor that stores or handles patient information outside the United States?
  alsoAsked:
    - Does HIPAA allow offshore billing?
    - May ePHI be kept on servers in another country?
    - Can we hire a virtual assistant in the Philippines?
    - Is there a data residency requirement?
    - Our transcription is done in India. Is that legal?
    - Does a foreign company have to sign a BAA?
    - Must patient data stay in the US?
    - Can overseas developers access our records?
    - Our billing company mentioned that its team sits in Pakistan. Is that allowed?
    - The doctor wants a remote assistant in Mexico to confirm appointments. Can we do that?
    - The backup service keeps its servers in Germany and we're in Tampa. Is that a problem?
    - A scribe in Manila would log into our charts during visits. Does HIPAA permit it?
    - We got a cheap quote for insurance verification from a firm in Bangalore. Anything to watch for?
    - Can we farm work out overseas?
    - Are Canadian servers okay?
    - Call center in Costa Rica, legal?
    - Can patient files leave the country?
    - Does Florida ban storing charts abroad?
  askedInSpanish:
    - ¿Podemos usar un proveedor que esté fuera de Estados Unidos?
    - ¿Se pueden guardar los récords en servidores de otro país?
    - ¿Podemos contratar una asistente virtual en Colombia para la facturación?
  followUps:
    - What if they are overseas?
    - Does the data have to stay in the US?
    - What if they're in India?
    - Even if the servers are abroad?
  keywords: [offshore, overseas, foreign vendor, data residency, outside the United States, international, virtual assistant, Florida, "408.051"]
  answer: >-
    HIPAA allows patient information to be stored or handled abroad, but Florida restricts it. A
    Florida provider that uses a certified electronic health record must keep patient information
    stored off site within the continental United States, its territories or Canada (Fla. Stat.
    408.051, as of December 2026). An overseas vendor needs the same business associate agreement
    and safeguards as a domestic one. HHS's cloud guidance adds that your risk analysis should weigh
    the location. Other states' laws, Medicaid and Medicare Advantage contracts, and federal
    national security rules can also limit or set conditions on offshore storage or access. Check
    those before signing, and ask your domestic vendors whether they use subcontractors in other
    countries.
  citations: ["164.502(e)(1)(i)", "164.308(b)(1)", "164.308(a)(1)(ii)(A)"]

- id: business-associate-special-cases
  question: In which special cases is a standard business associate agreement not needed?
  alsoAsked:
    - Can two government agencies use a memorandum of understanding instead of a BAA?
    - Is a data use agreement enough when we share only a limited data set?
    - What if a law requires an outside body to perform the function for us?
    - Is a researcher our business associate?
    - Does the health department have to sign a BAA before we report to it?
    - What are other arrangements under 164.504(e)(3)?
    - Should a state auditor sign our vendor contract?
    - Is an agreement needed for a company that gets only de-identified data?
    - A state inspector is coming to look at charts. Do I have her sign a BAA?
    - Does a university running a study need our BAA?
  askedInSpanish:
    - ¿En qué casos especiales no hace falta un BAA?
    - ¿El departamento de salud tiene que firmar un acuerdo de asociado de negocios?
    - ¿Un investigador es socio comercial nuestro?
  followUps:
    - Are there any exceptions?
  keywords: [memorandum of understanding, MOU, other arrangements, governmental entities, data use agreement, researcher, regulator, BAA exceptions]
  answer: >-
    A standard business associate agreement is not needed in three special cases. Two government
    bodies may rely on a memorandum of understanding, or on laws, that achieve the same protections.
    If a law requires an outside party to do the work, you may share what that mandate needs after
    trying in good faith to get assurances and documenting why you could not. A data use agreement
    suffices when a vendor gets only a limited data set for health care operations. Some recipients
    are not business associates at all: regulators and health departments doing their own jobs,
    researchers conducting studies, and anyone receiving only de-identified data. Disclosures of
    identifiable information to them still need their own HIPAA permission.
  citations: ["164.504(e)(3)", "160.103", "164.502(d)(2)"]
