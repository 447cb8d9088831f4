import type { Language } from '../../../shared/workforce/roster';

export interface MailWords {
  locale: string;
  subjects: Record<'welcome' | 'link' | 'reminder', string>;
  whose: (name: string) => string;
  /** Replaces a name that is empty after `plainName`. */
  somebody: string;
  somePractice: string;
  welcome: string;
  waiting: (practice: string) => string;
  nothingWaiting: (practice: string) => string;
  agreement: string;
  lesson: (title: string) => string;
  policy: (title: string) => string;
  morePolicies: (amount: number) => string;
  due: (day: string) => string;
  overdue: (day: string) => string;
  open: (days: number) => string;
  keep: string;
  questions: string;
}

export const mailWords: Record<Language, MailWords> = {
  en: {
    locale: 'en-US',
    subjects: {
      welcome: 'Welcome: your HIPAA training and policies',
      link: 'Your link to HIPAA training and policies',
      reminder: 'Your HIPAA training and policies are waiting',
    },
    whose: (name) => `This e-mail and its link are for ${name}`,
    somebody: 'a member of staff',
    somePractice: 'Your employer',
    welcome: 'Welcome!',
    waiting: (practice) => `${practice} asks you to do the following:`,
    nothingWaiting: (practice) => `${practice} has sent you your link. Nothing is waiting for you today.`,
    agreement: 'Sign the confidentiality agreement',
    lesson: (title) => `Take the lesson “${title}”`,
    policy: (title) => `Read and sign “${title}”`,
    morePolicies: (amount) => `Read and sign ${amount} more policies`,
    due: (day) => `due ${day}`,
    overdue: (day) => `overdue: was due ${day}`,
    open: (days) =>
      `Open your link on a phone or a computer. It needs no account or password, and works for ${days} days:`,
    keep: 'Whoever opens the link signs in your name, so do not forward it. If you share this mailbox, use only the link that names you.',
    questions: 'If you have a question, or this is not for you, please tell the practice’s office manager.',
  },
  es: {
    locale: 'es-US',
    subjects: {
      welcome: 'Le damos la bienvenida: su capacitación y políticas de HIPAA',
      link: 'Su enlace a la capacitación y las políticas de HIPAA',
      reminder: 'Tiene pendientes su capacitación y políticas de HIPAA',
    },
    whose: (name) => `Este correo y su enlace son para ${name}`,
    somebody: 'un miembro del personal',
    somePractice: 'Su empleador',
    welcome: '¡Le damos la bienvenida!',
    waiting: (practice) => `${practice} le pide que haga lo siguiente:`,
    nothingWaiting: (practice) => `${practice} le envía su enlace. Hoy no tiene nada pendiente.`,
    agreement: 'Firmar el acuerdo de confidencialidad',
    lesson: (title) => `Tomar la lección “${title}”`,
    policy: (title) => `Leer y firmar “${title}”`,
    morePolicies: (amount) => `Leer y firmar ${amount} políticas más`,
    due: (day) => `vence el ${day}`,
    overdue: (day) => `venció el ${day}`,
    open: (days) =>
      `Abra su enlace en un teléfono o una computadora. No necesita cuenta ni contraseña, y funciona por ${days} días:`,
    keep: 'Quien abra el enlace firma en su nombre, así que no lo reenvíe. Si comparte este buzón, use solo el enlace que lleva su nombre.',
    questions: 'Si tiene alguna pregunta, o este correo no es para usted, avise a quien administra el consultorio.',
  },
};
