# Model-written. A Spanish question is put into English word by word before it is searched for; nobody sees the result.
# Each line gives the English, then Spanish words or phrases. Accents do not count, and one form of a word stands for
# its plurals and regular verb forms. The longest phrase wins.

# Small words
'': se, lo, le, les, ya, pues, usted, por favor, sra, sr, señor, he, ha, han, hemos, había, oye
the: el, la, los, las
a: un, una, unos, unas
of: de
of the: del
to: a, hacia
to the: al
in: en, dentro
and: y, e
or: o, u
but: pero
if: si
not: no, ni, tampoco
never: nunca
with: con
without: sin
for: para, por
about: sobre, acerca de
from: desde
until: hasta
between: entre
against: contra
before: antes, antes de
after: después, después de
during: durante
because: porque
even if: aunque
also: también, además
only: solo, solamente
still: todavía, aún, sigue, siguen
now: ahora
today: hoy
yesterday: ayer
more: más
less: menos
very: muy
all: todo, todos, toda, todas
each: cada
any: algún, alguna, cualquier
something: algo
nothing: nada
someone: alguien
nobody: nadie
another: otro, otra
other: otros, otras
same: mismo, misma, igual
own: propio, propia, propios
my: mi, mis
their: su, sus
our: nuestro, nuestra, nuestros, nuestras
I: yo
we: nosotros
us: nos
me: me
she: ella
they: ellos, ellas
this: este, esto, estos, estas
that: que, eso, ese, esa, esos
as: como
outside: fuera, afuera, externo
first: primero, primera
two: dos
three: tres
four: cuatro
six: seis

# Asking
what is: qué es, cuál es, en qué consiste
what are: qué son, cuáles son
what: cuál, cuáles, lo que
what happens: qué pasa
what do we do: qué hacemos, qué hago, qué hacer
who: quién, quiénes
when: cuándo
where: dónde
why: por qué
how much: cuánto, cuánta
how many: cuántos, cuántas
how long: cuánto tiempo, por cuánto tiempo, cuánto dura, qué tan rápido, qué tan pronto
how often: cada cuánto, cada cuánto tiempo, con qué frecuencia, qué tan seguido
is: es, está, sea, esté, estoy, soy
are: son, están, somos, estamos
was: fue, era, estaba
were: fueron, eran, estaban
be: ser, estar
is there: hay, existe
can: puede, pueden, podría
can we: podemos, se puede, podríamos
can I: puedo
must we: hay que, tenemos que, debemos, tengo que, debo, toca
must: debe, deben, tiene que, tienen que, debería
do we need: necesitamos, necesito, hace falta
need: necesitar, necesario
we have: tenemos, tengo
had: tuvo, tuvimos
have: tener, tiene, tienen
do: hacer, hace, hago, haga, hizo
wants: quiere, quieren, quiero, querer
mean: significar, quiere decir
required: obligatorio, obligar, exigir, requerir, requiere
requirements: requisito, obligación
allowed: permitir, permitido, legal
prohibited: prohibir
enough: basta, suficiente
apply: aplicar
count as: cuenta como, cuentan, considerar
difference: diferencia
exception: excepción
include: incluir, incluye, contener, contiene

# People and organizations
patient: paciente
doctor: doctor, doctora, médico, dr, dra
dentist: dentista, odontólogo
nurse: enfermera
hygienist: higienista
assistant: asistente
receptionist: recepcionista, secretaria
therapist: terapeuta, psicólogo, psiquiatra
specialist: especialista
provider: proveedor de salud, proveedor médico
vendor: proveedor, suplidor, contratista
employee: empleado, trabajador
coworker: compañero, colega
staff: personal
employer: empleador, patrono, patrón, jefe
manager: gerente, administrador
owner: dueño
officer: oficial, encargado
privacy officer: oficial de privacidad, encargado de privacidad, responsable de privacidad
security officer: oficial de seguridad, encargado de seguridad, responsable de seguridad
volunteer: voluntario
student: estudiante, alumno, practicante
person: persona
people: personas, gente
family: familia
relative: familiar, pariente
husband: esposo, marido
wife: esposa, mujer
spouse: cónyuge, pareja
boyfriend: novio, novia
father: padre, papá
mother: madre, mamá
parents: padres, papás
stepparent: padrastro, madrastra
grandparent: abuelo
child: hijo, hija, niño, niña
minor: menor, menor de edad
teenager: adolescente
adult: adulto, mayor de edad
elderly: anciano
sibling: hermano
friend: amigo
neighbor: vecino
companion: acompañante
guardian: tutor
representative: representante
power of attorney: poder notarial, poder legal, poder médico, un poder, carta poder, apoderado
divorced: divorciado, divorcio, separado
custody: custodia
celebrity: famoso
practice: consultorio, clínica, práctica
office: oficina
company: compañía, empresa
business: negocio
business associate: socio comercial, asociado comercial, asociado de negocio, socio de negocio
covered entity: entidad cubierta
subcontractor: subcontratista
agency: agencia
lab: laboratorio
pharmacy: farmacia
insurance: seguro, aseguranza, póliza
insurer: aseguradora, compañía de seguro
health plan: plan de salud, plan médico, seguro médico
life insurance: seguro de vida
workers' compensation: compensación laboral, compensación de trabajadores, compensación al trabajador, accidente de trabajo
disability: incapacidad, discapacidad
adjuster: ajustador
bank: banco
lawyer: abogado, bufete
accountant: contador, contable
consultant: consultor
tech support: informática, soporte técnico, técnico de computadora
technician: técnico
cleaning: limpieza, limpiar, conserje
interpreter: intérprete, traductor, traducir
answering service: servicio de contestación, servicio de llamadas
school: escuela, colegio, escolar
police: policía, policial, alguacil
agent: agente
immigration: inmigración, migración
judge: juez
court: corte, tribunal, judicial
court order: orden judicial, orden de la corte, orden del juez, orden de un juez
warrant: orden de registro, orden de allanamiento, orden de cateo
subpoena: citación, citatorio
prosecutor: fiscal
attorney general: fiscal general, procurador
government: gobierno, autoridades
official: funcionario
department: departamento
board: junta
state: estado, estatal
county: condado
media: prensa, medios, medios de comunicación, noticias, periódico, televisión
reporter: periodista, reportero
researcher: investigador
coroner: forense
funeral home: funeraria
military: militar
manufacturer: fabricante
salesperson: vendedor

# Records and information
record: récord, expediente, historial, historia, historia clínica, historial clínico, historial médico, historia médica, expediente médico, récord médico, ficha
log: registro, bitácora
information: información
data: datos
protected health information: información de salud protegida, información médica protegida, información protegida
health: salud
medical: médica, clínico, clínicas
file: archivo
document: documento, documentación, documentar
paper: papel
paperwork: papeleo
form: formulario, planilla, forma
template: plantilla, modelo
copy: copia, copiar, fotocopia
page: página
note: nota, apunte
results: resultado
test: prueba, examen, probar
diagnosis: diagnóstico
x-rays: radiografía, rayos x, placas
image: imagen
photo: foto, fotografía
prescription: receta
medication: medicamento, medicina
vaccine: vacuna, vacunación
treatment: tratamiento
care: atención, cuidado
treat: atender, tratar
refer: referir, referido, remitir
visit: consulta, visita
appointment: cita
reminder: recordatorio
disease: enfermedad
pregnancy: embarazo, embarazada
abortion: aborto
birth control: anticonceptivo
HIV: vih, sida
drug: droga
psychotherapy: psicoterapia
genetic: genética, adn
name: nombre, apellido
address: dirección
number: número
date: fecha
birth: nacimiento
age: edad
list: lista
summary: resumen
code: código
identity: identidad, identificación
identify: identificar
identifiers: identificador
de-identified: anónimo, anonimizar, desidentificar
sign-in sheet: hoja de registro, hoja de firma, hoja de entrada, lista de asistencia, hoja de asistencia
waiting room: sala de espera
front desk: recepción, ventanilla, mostrador
home: casa
car: carro, auto, coche
work: trabajo, trabajar, laboral

# The rules
law: ley
rule: regla, norma, reglamento
privacy: privacidad
confidential: confidencial, confidencialidad, privado
security: seguridad
secure: segura
safeguards: salvaguarda, medida
protect: proteger, protección, protejo
right: derecho
permission: permiso
authorization: autorización, autorizar
consent: consentimiento
agreement: acuerdo, convenio
contract: contrato, cláusula
notice: aviso
notice of privacy practices: aviso de privacidad, aviso de prácticas de privacidad, notificación de privacidad
policy: política
procedure: procedimiento
training: capacitación, entrenamiento, adiestramiento, curso, formación
train: capacitar, entrenar
risk: riesgo
risk analysis: análisis de riesgo
risk assessment: evaluación de riesgo
assessment: evaluación, evaluar, análisis
audit: auditoría, auditar
investigation: investigación, investigar
study: estudio, ensayo
certification: certificación, certificado
license: licencia
comply: cumplir, cumplimiento
minimum: mínimo
minimum necessary: mínimo necesario, mínima necesaria
maximum: máximo, límite, tope
disclosure: divulgación
disclose: divulgar, revelar
restriction: restricción, restringir
amend: enmendar, enmienda, modificar
correct: corregir, corrección, corrija, arreglar
breach: brecha, filtración, fuga, violación de datos, violación de seguridad, vulneración
leaked: filtrar, expuesto
violation: violación, infracción, violar, incumplir
incident: incidente
affected: afectado
harm: daño, dañar
complaint: queja, quejar, denuncia
fine: multa, multar
penalty: sanción, penalidad, castigo
discipline: sancionar, disciplinar, castigar
jail: cárcel, prisión, preso
crime: delito, crimen
victim: víctima
abuse: maltrato, abuso
threat: amenaza, amenazar, peligro
sue: demandar, demanda
appeal: apelar
retaliation: represalia
responsible: responsable, culpa
emergency: emergencia, urgencia
disaster: desastre, inundación
hurricane: huracán
contingency: contingencia
marketing: mercadeo, publicidad, promoción, anuncio
testimonial: testimonio
online review: reseña
donation: donación
proposed: propuesta
in effect: vigente, en vigor

# Time and money
time: tiempo, vez, veces
deadline: plazo, fecha límite
extension: prórroga, extensión, extender
day: día
business days: días hábiles, días laborables
week: semana
month: mes, meses
year: año
years: años
annual: anual
hour: hora
minute: minuto
late: tarde
expire: vencer, caducar, expirar
last: durar
renew: renovar
money: dinero
owes: nos debe, debe dinero, adeuda
debt: deuda, saldo
charge: cobrar, cargo
fee: tarifa, costo, precio, cuesta
free: gratis
pay: pagar, pago, pague
cash: efectivo
out of pocket: de su bolsillo, bolsillo
bill: factura, cuenta
billing: facturación, facturar
claim: reclamo, reclamación
collection agency: agencia de cobro, agencia de colección, cobranza, colección
card: tarjeta
credit: crédito
sell: vender, venta
buy: comprar

# Equipment and messages
computer: computadora, computador, ordenador
laptop: portátil, computadora portátil
tablet: tableta
phone: teléfono
cell phone: celular, móvil
device: equipo, dispositivo, aparato
server: servidor
system: sistema
software: programa
app: aplicación
screen: pantalla
hard drive: disco, disco duro
USB drive: memoria, memoria usb
printer: impresora
copier: copiadora, fotocopiadora
camera: cámara
network: red
cloud: nube
website: página web, sitio web
social media: redes, redes sociales
online: en línea
electronic: electrónico
email: correo, correo electrónico
postal mail: correo postal, correo regular
letter: carta
postcard: postal
message: mensaje, recado
text: texto, mensaje de texto, textear
voicemail: mensaje de voz, buzón, buzón de voz, correo de voz, contestadora
telehealth: telemedicina, telesalud, videollamada
password: contraseña, clave
login: usuario, sesión
log off: cerrar sesión, cerrar la sesión
access: acceso, acceder
two-factor: dos factores, doble factor, dos pasos, multifactor
authentication: autenticación
encrypt: cifrar, encriptar
encrypted: cifrado, cifrada, cifrados, cifradas, encriptado, encriptada, encriptados, encriptadas
encryption: encriptación
backup: respaldo, respaldar, copia de seguridad
restore: restaurar, recuperar
hacked: hackear, ciberataque, ataque
ransom: rescate, secuestrar
link: enlace
click: clic
lock: llave, cerradura, bloquear, candado
trash: basura
artificial intelligence: inteligencia artificial, ia
remote: remoto

# Doing
give: dar, da, dan, damos, doy, darle, darles, darme, dio, dimos, dieron, entregar, entregue, proporcionar
send: enviar, mandar, pasarle
receive: recibir
get: obtener, conseguir, sacar
request: pedir, pide, pidió, pidiendo, solicitar, solicitud, petición
ask: preguntar
tell: decir, dice, digo, dijo, diga, diciendo, contar
notify: avisar, notificar, notificación, informar
report: reportar, reporte, informe, denunciar
warn: advertir
talk: hablar, comentar
call: llamar, llamada
answer: responder, contestar, respuesta
leave: dejar
share: compartir
use: usar, uso, utilizar
see: ver, ve, vea, vean, vio, leer
look at: mirar
review: revisar, revisión
curiosity: curiosidad
know: saber, sabe, sepa, enterar
hear: oír, escuchar
show: mostrar, enseñar
sign: firmar, firma
in writing: por escrito
write: escribir, escrito, anotar
keep: guardar, conservar, mantener, archivar
withhold: retener
refuse: negar, niega, rechazar
accept: aceptar
cancel: cancelar, revocar, anular, retirar
change: cambiar, cambio
update: actualizar
delete: borrar, eliminar
remove: quitar
throw away: botar, tirar, desechar, deshacer
shred: triturar, trituración, trituradora
destroy: destruir, destrucción
return: devolver
post: publicar, subir
put: poner, puse, puso, pongo, pegar
record audio or video: grabar
pick up: recoger
take: llevar, tomar
bring: traer, trajo
came: vino, venir, viene, llegar
open: abrir, abierto
close: cerrar, cierra
enter: entrar
wait: esperar
verify: verificar, confirmar
transfer: transferir, trasladar
hire: contratar
fire: despedir
quit: renunciar
stolen: robar, robo, hurto
lost: perder, pierde, pérdida, extraviar
wrong: equivocado, equivocar, incorrecto, erróneo, mal
mistake: error
by mistake: por error, sin querer, por accidente
died: murió, morir, muere, muerte, muerto, fallecer, difunto
unconscious: inconsciente
suspect: sospechar, sospechoso
think: creer, creo, pensar
steps: pasos
start: empezar, comenzar
new: nuevo
old: viejo, antiguo
small: pequeño
large: grande
entire: completo, entero
valid: válido, vale
service: servicio
