- id: restriction-requests
  question: Must we agree when a patient asks us to restrict use of their information?
  alsoAsked:
    - What is the right to request restrictions?
    - A patient doesn't want one of our employees to see her chart. Do we have to comply?
    - Can we say no to a request to limit disclosures?
    - Can I opt out of having my information shared with other providers?
    - Is a covered entity bound by a restriction it accepts?
    - Can I put a block on part of my file?
    - Does my doctor have to go along with the limits I ask for?
    - A patient asked us to keep something from her other providers. Are we bound to agree?
    - A patient asked us not to share her weight history with any specialist. Must we agree?
    - Can we turn down a request to limit sharing?
  askedInSpanish:
    - ¿Tenemos que aceptar si un paciente pide restringir su información?
    - ¿Puedo pedirle al médico que no comparta mi expediente con otros doctores?
    - Una paciente no quiere que cierta empleada vea su récord, ¿estamos obligados?
  followUps:
    - Do we have to agree?
    - What if we already said yes?
  keywords: [request restriction, limit sharing, agreed restriction, block disclosure, do not share, decline a restriction]
  answer: >-
    You need not agree to most requests to restrict a patient's information, but you must agree to
    keep care paid for in full from their health plan, unless a law requires the disclosure. You
    must let patients ask for limits on treatment, payment or operations uses, and on sharing with
    people involved in their care. Separately, if a capable patient objects to your talking with
    relatives or friends, you generally must respect that. Once you agree to a restriction, it binds
    you, apart from emergency treatment and certain disclosures such as those required by law. Agree
    only to what your systems can deliver, document it, and flag it for staff and affected vendors.
  citations: ["164.522(a)(1)", "164.522(a)(1)(ii)", "164.522(a)(3)", "164.510(b)(2)"]

- id: self-pay-restriction
  question: Can a patient who pays in full keep a visit from their health plan?
  alsoAsked:
    - If I pay cash, can I stop my doctor from telling my insurance?
    - What is the out-of-pocket restriction?
    - A patient asked us not to bill her insurer. Must we agree?
    - When is a provider required to accept a restriction?
    - Can I keep a test off my insurance record by paying myself?
    - Our network contract says we must file all claims. Does that override the request?
    - Does it count if a relative pays for the service?
    - The plan is auditing charts. Do we leave out self-paid visits?
    - He's paying out of his own pocket and wants the insurer kept out of it. What do we do?
    - A patient is paying for the visit himself and asks that nothing go to Cigna or Blue Cross. Must we honor it?
    - She paid in full and wants no claim filed with her insurance.
    - A patient paid cash for her STD test and doesn't want Aetna to know. Do we have to agree?
    - He put the whole visit on his Visa and said not to bill insurance. We're in network. Now what?
    - Her mother paid the full fee, and she asked us to keep it off her plan. Must we?
    - Our PPO contract says to file every claim, but a paid-up patient says don't. Who wins?
    - Paid cash, wants insurance kept out of it.
    - Can she keep a paid visit off her Blue Cross?
    - "Out of pocket and no claim: must we?"
    - Can the plan's auditor see a cash visit he asked us to hide?
    - Can we refuse to skip the claim if he's paid in full?
  askedInSpanish:
    - El paciente pagó en efectivo y no quiere que le avisemos al seguro, ¿hay que cumplir?
    - Si pago de mi bolsillo, ¿puedo evitar que mi aseguranza se entere?
    - ¿Debemos ocultarle al plan médico una consulta pagada por completo?
  followUps:
    - What if they paid cash?
    - What if someone else paid for it?
    - What if she pays cash?
    - Even if we're in network?
  keywords: [self-pay restriction, paid in full, out of pocket, do not bill insurance, mandatory restriction, hide from insurer]
  answer: >-
    You must agree when a patient asks you not to tell their health plan about an item or service
    that has been paid for in full by the patient or anyone other than the plan. The restriction
    covers disclosures to the plan for payment or operations, including its chart audits, unless a
    law requires the disclosure. A network contract is not such a law. It is not automatic: the
    patient has to ask. It does not stop sharing with other providers for treatment, and you cannot
    end it on your own. Document the request and flag the visit so that no claim or record goes to
    the plan by mistake.
  citations: ["164.522(a)(1)(vi)", "164.522(a)(2)(iii)(A)", "164.522(a)(3)"]

- id: self-pay-restriction-complications
  question: How does the self-pay restriction work with Medicare, bounced payments and follow-up care?
  alsoAsked:
    - Can a Medicare patient pay cash and stop us from filing a claim?
    - The check bounced on a restricted visit. May we bill the insurer?
    - Do we have to tell the pharmacy or lab about an out-of-pocket restriction?
    - What if the service is bundled with others billed to the plan?
    - Must we honor a cash-pay privacy request from a Medicaid patient?
    - Can we ask for payment up front before agreeing not to bill?
    - Will my insurer learn about the self-paid test when I go back for follow-up?
    - Do we need a separate chart for restricted services?
  askedInSpanish:
    - ¿Un paciente de Medicare puede pagar en efectivo y pedir que no enviemos el reclamo?
    - El cheque rebotó en una visita restringida, ¿podemos facturar al seguro?
    - ¿Hay que avisarle a la farmacia que el paciente pagó de su bolsillo y no quiere usar el seguro?
  followUps:
    - What if they're on Medicare?
    - What if the check bounces?
    - What if they only paid part?
  keywords: [Medicare self-pay, Medicaid self-pay, bounced check, bundled services, downstream providers, follow-up care, payment up front]
  answer: >-
    The self-pay restriction holds only for care paid in full, and gives way when a law requires a
    claim. HHS explained the details in 2013. You may require payment up front. If a payment fails,
    make a reasonable effort to collect before billing the plan. A Medicare patient may, of their
    own free will, refuse to authorize a claim and pay you directly, within Medicare's charge
    limits. Where a law such as a Medicaid rule requires a claim with no exception, you may send it.
    Unbundle services if you can, or let the patient pay for the whole bundle. You need no separate
    chart and need not alert pharmacies or labs. Warn patients to ask those providers themselves,
    and that billing follow-up care may reveal the service.
  citations: ["164.522(a)(1)(vi)", "164.522(a)(1)(vi)(A)", "164.522(a)(1)(vi)(B)"]

- id: restriction-exceptions-and-ending
  question: Can we override or end a restriction that we agreed to?
  alsoAsked:
    - May restricted information be shared in an emergency?
    - How does a covered entity terminate a restriction?
    - I changed my mind about limiting my records. How do I lift it?
    - We promised not to share something and now it's unworkable. Can we back out?
    - Does an agreed restriction stop a legally required report?
    - Can a patient cancel a restriction verbally?
    - The ER needs details that the patient told us to withhold. What do we do?
    - Does ending a restriction free up the older information?
  askedInSpanish:
    - ¿Podemos cancelar una restricción que ya aceptamos?
    - ¿Se puede compartir información restringida en una emergencia?
    - ¿Cómo quito el límite que puse a mi expediente?
  followUps:
    - Can we take it back later?
    - What if there's an emergency?
  keywords: [terminate restriction, lift restriction, emergency override, cancel limit, restricted information, withdraw agreement]
  answer: >-
    You may override an agreed restriction for emergency treatment, and end most restrictions for
    the future by telling the patient. A restriction ends when the patient asks or agrees in
    writing, or agrees orally and you document it. Ending one yourself affects only information
    created or received afterward, and is never allowed for the mandatory restriction on care paid
    for in full. While a restriction stands, you may use the information or give it to another
    provider if it is needed for the patient's emergency treatment. You must then ask that provider
    not to use or share it further. Under HIPAA, a restriction also does not block disclosures to
    HHS, facility directory listings, or public-interest disclosures such as legally required
    reports.
  citations: ["164.522(a)(2)", "164.522(a)(1)(iii)", "164.522(a)(1)(iv)", "164.522(a)(1)(v)"]

- id: confidential-communications
  question: Can patients tell us how and where to contact them?
  alsoAsked:
    - What is a request for confidential communications?
    - Can I ask my doctor to call only my cell phone?
    - A patient wants bills sent to a P.O. box. Must we do it?
    - I don't want mail from the clinic going to my home.
    - May we ask why someone wants to be reached at a different address?
    - Must a provider accommodate alternative means of communication?
    - Can we require contact preferences in writing?
    - They keep leaving messages at my house after I asked them to stop.
    - What makes a contact request unreasonable?
    - A patient wants no letters or calls at home because her partner might see them. Must we comply?
    - Can a patient have her bills sent to a P.O. box or her work address?
    - A patient said never call the house, only her cell. Do we have to go along?
    - She's staying with her sister and wants all our mail sent there. Can we ask why?
    - A man asked for plain envelopes and no postcards. Must we do that?
    - A woman doesn't want her husband seeing anything from our office. She gave us another address. Now what?
    - "Cell only, no landline: must we honor it?"
    - Can he tell us not to ring him at work?
    - She wants statements sent to her office.
    - Does she need a reason to use a different number?
    - Patient says no mail to the house.
  askedInSpanish:
    - ¿Puede el paciente pedir que solo lo llamemos al celular?
    - No quiero que la clínica me mande cartas a la casa
    - Una paciente quiere las facturas en otra dirección, ¿tenemos que hacerlo?
  followUps:
    - Can we ask them why?
    - What if they tell us not to call the house?
    - Do we have to do it her way?
  keywords: [confidential communications, alternative address, contact preference, P.O. box, cell phone only, do not call home, alternative means]
  answer: >-
    You must honor a patient's reasonable request to be contacted in a different way or at a
    different place, such as by cell phone only, in a sealed envelope or at a post office box. This
    is the right to confidential communications, and you may not require a reason. You may require
    the request in writing, an alternative address or contact method, and, where relevant,
    information on how bills will be paid. HHS has explained that reasonableness depends on how hard
    the request is to carry out, not on the patient's motive. Record the preference where
    scheduling, billing and reminder systems will all follow it, and pass it to vendors that contact
    patients for you.
  citations: ["164.522(b)(1)(i)", "164.522(b)(2)", "164.502(h)"]

- id: confidential-communications-health-plan
  question: Can I stop my health plan from sending my information to the policyholder?
  alsoAsked:
    - How do I keep an explanation of benefits from going to my parents?
    - I'm on my husband's insurance and afraid he'll see my claims.
    - Must an insurer send EOBs to a different address on request?
    - Can a health plan require a statement that I am in danger?
    - I'm an adult on a family policy. Can I get private mail from the insurer?
    - What protects a domestic violence survivor's insurance statements?
    - When must plans accommodate confidential communications?
    - A patient is worried about the EOB going home. What can we tell her?
  askedInSpanish:
    - ¿Cómo evito que la explicación de beneficios les llegue a mis padres?
    - Estoy en el seguro de mi esposo y temo que vea mis reclamos
    - ¿La aseguradora tiene que mandar mis cartas a otra dirección si lo pido?
  followUps:
    - What about the statements from the insurer?
  keywords: [explanation of benefits, EOB, policyholder, parents' insurance, spouse's plan, endanger, dependent privacy]
  answer: >-
    Your health plan must honor a reasonable request to send your information to another address or
    by another method if you clearly state that disclosure could endanger you. This is your right to
    confidential communications. The plan may require the request and that statement in writing,
    along with an alternative contact and information on how payments will be handled. Without a
    statement of danger, HIPAA lets the plan decide, though some states require more. Contact the
    plan itself, because a request to your doctor does not reach it, and ask what the policyholder
    can still see online. You can also pay the provider in full and ask that the service not be
    disclosed to the plan.
  citations: ["164.522(b)(1)(ii)", "164.522(b)(2)", "164.522(a)(1)(vi)"]
