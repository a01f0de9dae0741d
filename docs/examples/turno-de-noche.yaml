# yaml-language-server: $schema=../schemas/world.schema.json
emberhall: world
title: Turno de noche
intro: Faltan diez minutos para el relevo, y la salida queda *muy* lejos.
markup: true
backdrop: tiles
hero: { picture: doctor }

rooms:
  - name: Control de enfermería
    type: path
    row: 1
    column: 1
    picture: desk
    description: Suenan tres teléfonos. Ninguno es para ti.

  - name: Sala de curas
    type: chest
    row: 0
    column: 1
    picture: medicines
    description: Todo está en su sitio, y nadie sabe cuál es.
    chest: el botiquín
    prize: { word: Estéril, damage: 4 }

  - name: Vestuario
    type: chest
    row: 2
    column: 1
    picture: lockers
    description: Huele a café de ayer.
    chest: el armario
    prize: { word: Acolchado, armour: 1 }

  - name: Laboratorio
    type: puzzle
    row: 1
    column: 0
    picture: laboratory
    description: La técnica no levanta la vista del microscopio.
    question: Una pastilla cada seis horas. ¿Cuántas son al día?
    answer: [4, cuatro]
    prize: { word: Preciso, luck: 20 }

  - name: Archivo
    type: puzzle
    row: 0
    column: 0
    picture: books
    description: '{done Laboratorio? Ya traes los análisis. | Aquí falta un informe.}'
    question: Blanca por dentro, verde por fuera. Si quieres que te lo diga, espera.
    answer: pera
    prize: { word: Documentado, health: 10 }

  - name: Aislamiento
    type: fight
    row: 1
    column: 2
    picture: bed
    lock: { key: la tarjeta, from: Vestuario, shut: El lector pita en **rojo**. }
    description: Algo tose detrás de la cortina.
    stakes: enhancement
    creature: { name: la gripe, picture: germ, health: 35, damage: 3, attacks: te estornuda }
    prize: { word: Vacunado, damage: 3 }

  - name: Vestíbulo
    type: fight
    row: 1
    column: 3
    picture: lift
    description: La supervisora busca a alguien que doble turno.
    stakes: game
    creature: { name: la supervisora, picture: nurse, health: 55, damage: 5, attacks: te mira }
    prize: { word: Libre, damage: 1 }

  - name: Salida
    type: goal
    row: 0
    column: 3
    picture: city
    description: Amanece.
    ending: Llegas a casa en {steps} pasos{health < 15?, y de milagro}.

wording:
  # Single words are replaced wherever they stand.
  sword: fonendo
  trifle: café
  trifles: cafés
  damage: de daño
  armour: de defensa
  luck: de suerte
  health: de salud
  step: paso
  steps: pasos
  chest: armario
  puzzle: acertijo
  joker: bromista
  fight: luchar
  deadly: mortal
  goal: meta
  done: hecho
  locked: cerrado
  North: Norte
  East: Este
  South: Sur
  West: Oeste
  Open: Abrir
  Answer: Responder
  Abandon: Huir
  Unexplored: Sin explorar
  You: Tú
  # So are parts of sentences.
  Just a sword: Un simple fonendo
  '{1} sword': fonendo {1}
  Or type: O escribe
  is beaten: ha perdido
  Cannot fall before the third round: No cae antes del tercer asalto
  You dealt {1}, and took {2}: Haces {1} y recibes {2}
  Its blows: Sus golpes
  is shut: está cerrado
  Back to: Volver a
  Back at: De vuelta en
  go to a place: o una acción
  Your sword is now: Tu fonendo ahora es
  Your sword is no longer: Tu fonendo ya no es
  it was: era
  Losing costs you: Perder te cuesta
  Losing ends the game: Si pierdes, se acabó
  Home in time for tea: A casa, a desayunar
  Home in a wheelbarrow: A casa, en camilla
  # And whole sentences, in which {1} stands for a name or a figure.
  Walk the map and find the goal.: Recorre el hospital y encuentra la salida.
  Chests, puzzles and fights each add a word to your sword, and restore your health.: Cada premio mejora tu fonendo y te cura.
  Every blow does {1}–{2} extra damage.: Cada golpe suma de {1} a {2}.
  You may abandon any fight and come back stronger, but the creature recovers and you do not.: Puedes huir, pero tu rival se recupera y tú no.
  You carry a sword ({1} damage).: Llevas un fonendo ({1} de daño).
  You carry the {1} sword ({2} damage).: Llevas el fonendo {1} ({2} de daño).
  Health {1} of {2}.: Salud, {1} de {2}.
  You go by way of: Pasas por
  and: y
  There is nothing more to do here.: Aquí no queda nada por hacer.
  'Locked: needs {1}': Hace falta {1}
  That way is locked.: No se puede pasar.
  It needs {1}.: Hace falta {1}.
  You have {1}.: Ya tienes {1}.
  '{1}% a try': '{1} % por intento'
  You can try it as often as you like.: Prueba cuantas veces quieras.
  You pull. It turns out not to be that sort of lid.: Tiras. No es de tirar.
  You push. Nor is it that sort.: Empujas. Tampoco es de empujar.
  You ask nicely. Nothing.: Lo pides por favor. Nada.
  Something clicks. It is your knee.: Algo hace clic. Es tu rodilla.
  You pretend to walk away, then spin round. It was ready for that.: Finges irte. No cuela.
  You try the sword. The lock has seen swords.: Lo auscultas. Está sanísimo.
  It gives a little, and then takes it back.: Cede un poco, y se arrepiente.
  springs open, as though it had never been any trouble.: se abre como si nada.
  is not it. Guessing is free.: no es. Probar es gratis.
  Correct. You try to look as if you had never doubted it.: Correcto.
  '{1} attacks!': ¡{1} ataca!
  '{1} has {2} health and hits for {3} to {4}.': '{1} tiene {2} de salud y quita de {3} a {4}.'
  You hit for {1}.: Haces {1} de daño.
  '{1} has {2} left.': '{1} se queda en {2}.'
  You have {1} left.: Te quedan {1}.
  '{1} to {2}': de {1} a {2}
  is too proud to fall before the third round.: aguanta hasta el tercer asalto.
  You remember an appointment elsewhere.: Te suena el busca.
  will keep.: puede esperar.
  has had enough, and leaves.: se rinde.
  has beaten you.: te ha vencido.
  You come round some time later.: Despiertas al rato.
  You go home in a wheelbarrow. The adventure is over.: Te quedas, pero como paciente.
  You win!: ¡Has ganado!
