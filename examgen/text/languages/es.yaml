# Model-translated from en.yaml, and not checked by a native speaker.
name: Español
decimal_comma: true
regions_with_decimal_point: [DO, GT, HN, MX, NI, PA, PE, PR, SV, US, "419"]
words:
  "true": Verdadero
  "false": Falso
  does_not_exist: No existe
  none_of_the_above: Ninguna de las anteriores
  false_positive_rate: Tasa de falsos positivos
  true_positive_rate: Tasa de verdaderos positivos
  recall: Exhaustividad
  precision: Precisión
  density: Densidad
  query: Consulta
  centres: Centros
  name: Nombre
  student_id: N.º de estudiante
  signature: Firma
  room: Aula
  seat: Asiento
  paper: Examen
  page: Página {page} de {pages}
  instructions: Instrucciones
  scoring: Puntuación
  question: Pregunta
  points_earned: Obtenidos
  formula_sheet: Formulario
  question_count_one: 1 pregunta
  question_count: "{count} preguntas"
  points_one: 1 punto
  points: "{points} puntos"
  item_prefix: P
  percent: "{number}\u00a0%"
  answer: Respuesta
  hint_multi: Elija todas las correctas.
  hint_matching: Elija una opción para cada elemento. Una opción puede servir una vez, varias o ninguna.
  hint_digits: Dé al menos {digits} cifras significativas.
  hint_decimals: Redondee a {decimals} o más decimales.
  hint_exact: Dé el valor exacto.
  hint_text: Responda con una o dos palabras. Las mayúsculas no importan.
  hint_symbols: "Use solo estos símbolos: {symbols}."
  hint_formula: "Dé una fórmula con números exactos: 1/3, no una aproximación decimal. Escríbala como 2*a^3/(1 + exp(-b)), con sqrt( ) y ln( )."
  hint_sums: Escriba la suma de {term} para {index} = {first}, …, {last} como sum({term}). Igual con mean( ), median( ), max( ) y min( ).
  hint_working_digits: Conserve al menos {digits} cifras significativas en cada paso.
  how_choice: Donde haya opciones, rodee la letra de la única respuesta correcta.
  how_choice_sheet: Donde haya opciones, solo una es correcta.
  how_multi: Donde se pida elegir todas las correctas, una o más opciones lo son.
  how_numeric: Escriba cada respuesta numérica en su casilla como número decimal.
  how_line: Escriba cada respuesta corta en su casilla.
  how_open: Donde haya líneas, escriba en ellas su respuesta y el desarrollo.
  how_sheet: Marque las opciones que elija en la hoja de respuestas que sigue a este examen.
  how_digits: Conserve al menos cuatro cifras significativas en cada paso de un cálculo.
  rule_no_penalty: Las respuestas incorrectas no restan.
  rule_penalty: En una pregunta con una sola opción correcta, una respuesta incorrecta resta {share} de sus puntos y dejarla en blanco no resta.
  rule_all_or_nothing: En la selección múltiple solo se puntúa si se eligen exactamente las opciones correctas.
  rule_partial_credit: En la selección múltiple, cada acierto suma una parte igual de los puntos y cada error resta una parte, sin bajar de cero.
  rule_all_blanks: Una respuesta con varias casillas solo puntúa si todas son correctas.
  rule_share_of_blanks: En una respuesta con varias casillas, cada casilla correcta suma una parte igual.
  rule_credit: Algunas respuestas incorrectas con el método correcto reciben parte de los puntos.
  rule_follow_through: Un apartado posterior también es correcto si se deduce de su propia respuesta a uno anterior, salvo que esa respuesta lo haga trivial, como ocurriría con 0 o 1.
  rule_floor_paper: El total no puede ser negativo.
  rule_floor_question: Ninguna pregunta cuenta menos de cero.
  rule_floor_none: El total puede ser negativo.
  rule_grades: "Calificaciones: {grades}."
  grade_from: "{grade} desde el {percent}\u00a0%"
  sheet: Hoja de respuestas
  sheet_page: Hoja de respuestas {page} de {pages}
  sheet_id: Escriba las cifras de su número de estudiante en las casillas, desde la izquierda, y marque cada cifra bajo su casilla.
  sheet_mark: "Use un bolígrafo oscuro. Rellene, tache o marque el círculo de cada respuesta:"
  sheet_change: Para anular una marca, déjela como está y marque el cuadrado con la misma letra bajo «{take_back}». Después marque su nueva respuesta, si la tiene.
  sheet_take_back: Anular
  sheet_marker: "Puntos: solo para quien corrige"
  sheet_keep_clear: No escriba sobre los cuadrados negros ni los códigos QR.
  solutions: Soluciones
  solution: Solución
  see: Véase
  rubric: Rúbrica
  right_answer: Respuesta correcta
  wrong_answers: Origen de las respuestas incorrectas
  credit_given: El método recibe {share} de los puntos.
  credit_per_box: Por el método, cada casilla incorrecta aún recibe {share} de sus puntos.
  reasons: Las afirmaciones
  key: Plantilla de respuestas
  marked_by_hand: a mano
  marking: Hoja de corrección
  version: Versión {number}
  papers: Exámenes
  values: Valores intermedios
  attendance: Lista de asistencia
  proof: Copia de revisión
  feedback: Comentarios
  feedback_message: "Hola, {name}:\n\nSe adjuntan su resultado y los comentarios de {title}."
  total: Total
  grade: Calificación
  score: "{points} de {most}"
  item: Pregunta
  your_answer: Su respuesta
  outcome: Resultado
  points_heading: Puntos
  verdict_right: Correcta
  verdict_accepted: Aceptada
  verdict_followed: Coherente
  verdict_partly_right: Parcialmente correcta
  verdict_wrong: Incorrecta
  verdict_blank: Sin respuesta
  verdict_marked: Corregida a mano
  verdict_full_credit: Puntuación completa
  verdict_removed: No cuenta
  followed: Con su propia respuesta a {parts}, el resultado es {value}.
  followed_trivially: Eso hace trivial este apartado, así que no puntúa.
  corrections: Rectificaciones tras el examen
  corrected_full_credit: Se concede la puntuación completa.
  corrected_remove: Se excluye del total.
  corrected_accept_mistake: Se acepta otra respuesta.
  corrected_credit: La respuesta debida a un error concreto recibe {share} de los puntos.
  corrected_accept_statement: Se acepta otra elección.
  corrected_accept_answer: Se acepta otra respuesta.
  corrected_solve_with: Se ha resuelto de nuevo.
  corrected_points: La puntuación se fija en {points}.
  corrected_adjust: "Ajuste: {points}."
  corrected_bonus: "Bonificación: {points}."
  corrected_deduct: "Penalización: {points}."
  corrected_tolerance: Se acepta una respuesta que difiera de la correcta en {tolerance} como máximo.
  corrected_grades: "Las calificaciones son ahora: {grades}."
  hint_typed: Escriba un número decimal, no una fracción.
  rule_share_unless_wrong: En la selección múltiple, cada acierto suma una parte igual de los puntos, pero con cualquier error la respuesta no puntúa.
  context: "Un apartado anterior, que no se responde aquí:"
  no_answer: Sin respuesta
  practice_position: Pregunta {number} de {count}
  practice_score: "Aciertos: {right} de {count}"
  practice_check: Comprobar
  practice_next: Siguiente pregunta
  practice_again: Empezar de nuevo
  practice_right: Correcto.
  practice_wrong: No es correcto.
  practice_only_one: Aquí solo una opción es correcta.
  practice_choose: Elija primero una respuesta.
  practice_type: Escriba primero una respuesta.
  practice_number: Escriba un número, decimal o fracción, como 3/4.
  practice_ambiguous: Podría ser {first} o {second}. Escríbalo con punto y sin otro separador.
  practice_formula: No se puede leer. Revise los paréntesis y use solo los símbolos dados.
  practice_brackets: Se puede leer de varias formas. Añada paréntesis, como en 1/(2*x).
  practice_compare: Compare su respuesta con esta.
  practice_back: Atrás
  practice_skip: Saltar
  practice_missed: Omitida
  practice_wrongly_chosen: Elegida por error
  practice_self_mark: He acertado
  practice_summary: Resumen
  practice_skipped: Sin responder
  practice_mistakes: Errores que vigilar
  practice_weak_first: La próxima ronda empieza por lo que falló.
  practice_forget: Borrar mis respuestas
  practice_forget_sure: ¿Borrar todas sus respuestas de esta página?
  practice_not_saved: Este navegador no conserva sus respuestas al recargar.
  practice_no_script: Esta página necesita JavaScript.
  alt_plot: Gráfica
  alt_roc: Curva ROC
  alt_precision_recall: Curva de precisión-exhaustividad
  alt_empty_axes: Ejes vacíos para dibujar
  alt_densities: Densidades
  alt_scatter: Diagrama de dispersión
  alt_boundary: Frontera de decisión
  alt_contour_plot: Gráfica de curvas de nivel
  alt_horizontal: "Eje horizontal: {values}"
  alt_vertical: "Eje vertical: {values}"
  alt_range: de {low} a {high}
  alt_contours: Curvas de nivel en {levels}
  alt_guide: Línea fina discontinua
  alt_points: Puntos
  alt_stems: Bastones
  alt_bars: Barras
  alt_regions: Regiones
  alt_line: Línea
  alt_marked: Marcas
  alt_outside: "{series} sin ningún punto dentro de los ejes"
  alt_many: "{series}: {count} en total, entre {first} y {last}"
  alt_through: "{series} por {points}"
  alt_at: "{series} en {points}"
  alt_filled: con sombreado debajo
  alt_graph: Grafo con los nodos {nodes}
  alt_arrows: "Flechas: {links}"
  alt_edges: "Aristas: {links}"
  alt_arrow: "{source} a {target}"
  alt_edge: "{source} con {target}"
  alt_labelled: "{link} con la etiqueta {label}"
  alt_none: ninguna
  alt_shaded: "Sombreados: {nodes}"
  alt_network: "Red totalmente conectada. Unidades por capa, de la entrada a la salida: {sizes}"
  alt_into: "Hacia {unit}: {inputs}"
  alt_weight: "{weight} desde {unit}"
  alt_bias: sesgo {bias}
  alt_tree: Árbol de decisión
  alt_rule: Si {tests}, entonces {outcome}
  alt_test: "{feature} es {value}"
  alt_and: y
  alt_leaf: "Una sola hoja: {outcome}"
  alt_dendrogram: Dendrograma con las hojas {leaves}
  alt_merge: A la altura {height}, {first} se une a {second}
  alt_cut: Una línea discontinua corta en {height}
  alt_heat_map: Mapa de calor con las columnas {columns}
  alt_by_row: Por filas
  alt_grid_world: Mundo de cuadrícula. Por filas desde arriba y de izquierda a derecha
  alt_wall: pared
  alt_exit: salida
  alt_empty: vacía
  alt_or: o
  alt_up: arriba
  alt_down: abajo
  alt_left: izquierda
  alt_right: derecha
  alt_stay: quedarse
