import type { Language } from '../../shared/chat/guide';
import { site } from '../../shared/site/site-config';

/** What the chatbot says in its own words. `beforeEntry` goes in front of a quoted entry. */
export const REPLIES: Record<Language, { declined: string; unsure: string; beforeEntry: string }> = {
  english: {
    declined: `I could not find that in our HIPAA guide, and I would rather not guess. If it is a HIPAA question, try other words, or ask ${site.name} in a free consultation: ${site.phoneDisplay} or ${site.email}.`,
    unsure: 'I am not sure which of these you mean. Choose one, or ask again with more detail.',
    beforeEntry: '',
  },
  spanish: {
    declined: `No encontré eso en nuestra guía de HIPAA y prefiero no adivinar. Si es una pregunta sobre HIPAA, pruebe con otras palabras o pida una consulta gratuita a ${site.name}: ${site.phoneDisplay} o ${site.email}.`,
    unsure: 'No sé con certeza a cuál de estas preguntas se refiere. Elija una o pregunte de nuevo con más detalle.',
    beforeEntry: 'Nuestra guía está en inglés. Esto es lo que dice:\n\n',
  },
};
