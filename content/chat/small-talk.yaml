# Model-written. A message that holds nothing but these phrases and filler gets the reply of the first kind that it has.
# In front of a question, they are skipped. Capitals, accents and punctuation do not count.

filler: >-
  a, again, all, and, bot, chatbot, everyone, for, for now, for that, for the answer, for the help, for the info,
  for the information, for today, for your help, for your time, guys, i, it, lot, much, oh, please, really, so, that,
  that is, that was, that's, then, there, this, this is, this was, today, ton, very, well, wow, you, you are, you're,
  you've been, y, muy, por todo, por la ayuda, por su ayuda, por la información

kinds:
  - english: >-
      who are you, what are you, what can you do, what can i ask, what do you do, what is your name, what's your name,
      are you a bot, are you a robot, are you human, are you a human, are you real, are you a real person, are you ai,
      are you an ai, are you a lawyer, how does this work, help, help me, can you help, can you help me, i need help,
      i have a question, can i ask a question, can i ask you something, quick question, test, testing
    spanish: quién eres, qué eres, qué puedes hacer, ayuda, necesito ayuda, tengo una pregunta, una pregunta, hablas español, habla español
    reply:
      english: I am an automated assistant, and I answer questions from our HIPAA guide. Ask me about patient records, vendors, breaches or security, for example.
      spanish: Soy un asistente automático y respondo preguntas con nuestra guía de HIPAA. Pregúnteme, por ejemplo, sobre expedientes, proveedores, filtraciones de datos o seguridad.

  - english: >-
      that's wrong, that is wrong, wrong answer, not helpful, that doesn't help, that didn't help, that's not what i asked,
      that is not what i asked, i don't understand, useless, huh
    spanish: no entiendo, eso no ayuda, no me sirve
    reply:
      english: I am sorry. Try asking in one full sentence that says who wants which information, or ask us in a free consultation.
      spanish: Lo siento. Pruebe con una frase completa que diga quién quiere qué información, o pídanos una consulta gratuita.

  - english: >-
      bye, goodbye, good bye, good night, see you, see you later, talk later, take care, have a good day, have a nice day,
      have a great day, have a good one, have a good weekend, that's all, that is all, that's it, no more questions, nothing else
    spanish: adiós, hasta luego, hasta mañana, chao, eso es todo
    reply:
      english: Goodbye. Come back whenever you have a HIPAA question.
      spanish: Hasta luego. Vuelva cuando tenga otra pregunta sobre HIPAA.

  - english: >-
      thanks, thank you, thankyou, thx, ty, many thanks, cheers, appreciate it, appreciated, helpful, that helps, that helped,
      big help, great help, that answers it, that answers my question, exactly what i needed
    spanish: gracias, muchas gracias, mil gracias, muy amable
    reply:
      english: You are welcome. Ask me another HIPAA question at any time.
      spanish: De nada. Puede hacerme otra pregunta sobre HIPAA cuando quiera.

  - english: hi, hello, hey, hiya, howdy, good morning, morning, good afternoon, good evening, how are you, how are you doing, how's it going, anyone there, is anyone there, are you there
    spanish: hola, buenos días, buen día, buenas tardes, buenas noches, buenas, cómo estás, cómo está, qué tal, saludos
    reply:
      english: Hello. What would you like to know about HIPAA?
      spanish: Hola. ¿Qué desea saber sobre HIPAA?

  # "So that's ok?" is of this kind too, so the reply must not sound like a yes.
  - english: >-
      ok, okay, k, alright, all right, got it, i see, understood, makes sense, good to know, sounds good, will do, noted, great,
      good, perfect, awesome, excellent, cool, nice, sure, yes, yeah, yep, no, nope, never mind, nevermind, sorry, hmm, lol
    spanish: vale, bien, está bien, de acuerdo, entendido, entiendo, perfecto, listo, claro, sí
    reply:
      english: To check a point or ask something else about HIPAA, send me a full question.
      spanish: Para confirmar un punto o preguntar algo más sobre HIPAA, envíeme una pregunta completa.
