# Model-translated from en.yaml, and not checked by a native speaker.
name: Italiano
decimal_comma: true
words:
  "true": Vero
  "false": Falso
  does_not_exist: Non esiste
  none_of_the_above: Nessuna delle precedenti
  false_positive_rate: Tasso di falsi positivi
  true_positive_rate: Tasso di veri positivi
  recall: Richiamo
  precision: Precisione
  density: Densità
  query: Query
  centres: Centri
  name: Nome
  student_id: Matricola
  signature: Firma
  room: Aula
  seat: Posto
  paper: Compito
  page: Pagina {page} di {pages}
  instructions: Istruzioni
  scoring: Punteggio
  question: Domanda
  points_earned: Ottenuti
  formula_sheet: Formulario
  question_count_one: 1 domanda
  question_count: "{count} domande"
  points_one: 1 punto
  points: "{points} punti"
  item_prefix: D
  percent: "{number}%"
  answer: Risposta
  hint_multi: Scegliere tutte le risposte corrette.
  hint_matching: Scegliere un abbinamento per ogni voce. Un’opzione può valere una volta, più volte o mai.
  hint_digits: Indicare almeno {digits} cifre significative.
  hint_decimals: Arrotondare a {decimals} o più cifre decimali.
  hint_exact: Indicare il valore esatto.
  hint_text: Rispondere con una o due parole. Le maiuscole non contano.
  hint_symbols: "Usare solo questi simboli: {symbols}."
  hint_formula: "Dare una formula con numeri esatti: 1/3, non 0,333. Scriverla come 2*a^3/(1 + exp(-b)), con sqrt( ) e ln( )."
  hint_sums: Scrivere la somma di {term} per {index} = {first}, …, {last} come sum({term}). Lo stesso vale per mean( ), median( ), max( ) e min( ).
  hint_working_digits: Mantenere almeno {digits} cifre significative in ogni passaggio.
  how_choice: Dove ci sono opzioni, cerchiare la lettera dell’unica risposta corretta.
  how_choice_sheet: Dove ci sono opzioni, una sola è corretta.
  how_multi: Dove si chiede di scegliere tutte le risposte corrette, una o più opzioni lo sono.
  how_numeric: Scrivere ogni risposta numerica nella sua casella come numero decimale.
  how_line: Scrivere ogni risposta breve nella sua casella.
  how_open: Dove ci sono righe, scrivervi la risposta e lo svolgimento.
  how_sheet: Segnare le opzioni scelte sul foglio delle risposte, che segue questo compito.
  how_digits: Mantenere almeno quattro cifre significative in ogni passaggio di un calcolo.
  rule_no_penalty: Una risposta errata non toglie punti.
  rule_penalty: In una domanda con una sola opzione corretta, una risposta errata toglie {share} dei suoi punti e una risposta in bianco non toglie nulla.
  rule_all_or_nothing: Le domande a più risposte danno punti solo se si scelgono esattamente le opzioni corrette.
  rule_partial_credit: Nelle domande a più risposte, ogni scelta corretta vale una quota uguale dei punti e ogni scelta errata ne toglie una, fino a zero.
  rule_all_blanks: Una risposta con più caselle dà punti solo se tutte sono corrette.
  rule_share_of_blanks: In una risposta con più caselle, ogni casella corretta vale una quota uguale.
  rule_credit: Alcune risposte errate con il metodo corretto ricevono parte dei punti.
  rule_follow_through: Una parte successiva è corretta anche se segue dalla propria risposta a una parte precedente, a meno che questa la renda banale, come farebbero 0 o 1.
  rule_floor_paper: Il totale non può scendere sotto zero.
  rule_floor_question: Nessuna domanda vale meno di zero.
  rule_floor_none: Il totale può scendere sotto zero.
  rule_grades: "Voti: {grades}."
  grade_from: "{grade} da {percent}%"
  sheet: Foglio delle risposte
  sheet_page: Foglio delle risposte {page} di {pages}
  sheet_id: Scrivere le cifre della matricola nelle caselle, da sinistra, e segnare ogni cifra sotto la sua casella.
  sheet_mark: "Usare una penna scura. Annerire, barrare o spuntare il cerchio di ogni risposta:"
  sheet_change: Per annullare un segno, lasciarlo com’è e segnare il quadrato con la stessa lettera sotto «{take_back}». Poi segnare l’eventuale nuova risposta.
  sheet_take_back: Annulla
  sheet_marker: "Punti: riservato a chi corregge"
  sheet_keep_clear: Non scrivere sui quadrati neri né sui codici QR.
  solutions: Soluzioni
  solution: Soluzione
  see: Vedere
  rubric: Griglia di valutazione
  right_answer: Risposta corretta
  wrong_answers: Da dove vengono le risposte errate
  credit_given: Il metodo vale {share} dei punti.
  credit_per_box: Per il metodo, ogni casella errata vale comunque {share} dei suoi punti.
  reasons: Le affermazioni
  key: Chiave di correzione
  marked_by_hand: a mano
  marking: Scheda di correzione
  version: Versione {number}
  papers: Compiti
  values: Valori intermedi
  attendance: Foglio presenze
  proof: Bozza di revisione
  feedback: Riscontro
  feedback_message: "Gentile {name},\n\nin allegato trova il risultato e il riscontro per {title}."
  total: Totale
  grade: Voto
  score: "{points} su {most}"
  item: Quesito
  your_answer: Risposta data
  outcome: Esito
  points_heading: Punti
  verdict_right: Corretta
  verdict_accepted: Accettata
  verdict_followed: Coerente
  verdict_partly_right: Parzialmente corretta
  verdict_wrong: Errata
  verdict_blank: Nessuna risposta
  verdict_marked: Valutata a mano
  verdict_full_credit: Punteggio pieno
  verdict_removed: Non conteggiata
  followed: Dalla risposta data a {parts}, il risultato è {value}.
  followed_trivially: Ciò rende banale questa parte, che quindi non dà punti.
  corrections: Rettifiche dopo l’esame
  corrected_full_credit: È assegnato il punteggio pieno.
  corrected_remove: Questo è escluso dal totale.
  corrected_accept_mistake: È accettata un’altra risposta.
  corrected_credit: La risposta dovuta a un certo errore vale {share} dei punti.
  corrected_accept_statement: È accettata un’altra scelta.
  corrected_accept_answer: È accettata un’altra risposta.
  corrected_solve_with: Questo è stato risolto di nuovo.
  corrected_points: Il punteggio è fissato a {points}.
  corrected_adjust: "Rettifica: {points}."
  corrected_bonus: "Bonus: {points}."
  corrected_deduct: "Detrazione: {points}."
  corrected_tolerance: È accettata una risposta entro {tolerance} da quella corretta.
  corrected_grades: "I voti sono ora: {grades}."
  hint_typed: Digitare un numero decimale, non una frazione.
  rule_share_unless_wrong: Nelle domande a più risposte, ogni scelta corretta vale una quota uguale dei punti, ma con una scelta errata la risposta non vale nulla.
  context: "Una parte precedente, a cui non si risponde qui:"
  no_answer: Nessuna risposta
  practice_position: Domanda {number} di {count}
  practice_score: "Corrette: {right} su {count}"
  practice_check: Verifica
  practice_next: Domanda successiva
  practice_again: Ricomincia
  practice_right: Corretto.
  practice_wrong: Non è corretto.
  practice_only_one: Qui una sola opzione è corretta.
  practice_choose: Scegliere prima una risposta.
  practice_type: Digitare prima una risposta.
  practice_number: Digitare un numero, come 0,75 o 3/4.
  practice_ambiguous: Potrebbe essere {first} o {second}. Digitarlo con il punto e senza altri separatori.
  practice_formula: Non è leggibile. Controllare le parentesi e usare solo i simboli dati.
  practice_brackets: Si può leggere in più modi. Aggiungere parentesi, come in 1/(2*x).
  practice_compare: Confrontare la propria risposta con questa.
  practice_back: Indietro
  practice_skip: Salta
  practice_missed: Tralasciata
  practice_wrongly_chosen: Scelta per errore
  practice_self_mark: Ho risposto bene
  practice_summary: Riepilogo
  practice_skipped: Senza risposta
  practice_mistakes: Errori a cui fare attenzione
  practice_weak_first: Il prossimo giro inizia da ciò che era sbagliato.
  practice_forget: Cancella le mie risposte
  practice_forget_sure: Cancellare tutte le risposte in questa pagina?
  practice_not_saved: Questo browser non conserva le risposte dopo il ricaricamento.
  practice_no_script: Questa pagina richiede JavaScript.
  alt_plot: Grafico
  alt_roc: Curva ROC
  alt_precision_recall: Curva precisione-richiamo
  alt_empty_axes: Assi vuoti su cui disegnare
  alt_densities: Densità
  alt_scatter: Grafico a dispersione
  alt_boundary: Confine di decisione
  alt_contour_plot: Grafico a curve di livello
  alt_horizontal: "Asse orizzontale: {values}"
  alt_vertical: "Asse verticale: {values}"
  alt_range: da {low} a {high}
  alt_contours: Curve di livello a {levels}
  alt_guide: Linea sottile tratteggiata
  alt_points: Punti
  alt_stems: Aste
  alt_bars: Barre
  alt_regions: Regioni
  alt_line: Linea
  alt_marked: Segni
  alt_outside: "{series} senza punti entro gli assi"
  alt_many: "{series}: {count} in tutto, tra {first} e {last}"
  alt_through: "{series} per {points}"
  alt_at: "{series} in {points}"
  alt_filled: con ombreggiatura sotto
  alt_graph: Grafo con i nodi {nodes}
  alt_arrows: "Frecce: {links}"
  alt_edges: "Archi: {links}"
  alt_arrow: "{source} verso {target}"
  alt_edge: "{source} con {target}"
  alt_labelled: "{link} con etichetta {label}"
  alt_none: nessuno
  alt_shaded: "Ombreggiati: {nodes}"
  alt_network: "Rete completamente connessa. Unità per strato, dall’ingresso all’uscita: {sizes}"
  alt_into: "Verso {unit}: {inputs}"
  alt_weight: "{weight} da {unit}"
  alt_bias: bias {bias}
  alt_tree: Albero di decisione
  alt_rule: Se {tests}, allora {outcome}
  alt_test: "{feature} è {value}"
  alt_and: e
  alt_leaf: "Una sola foglia: {outcome}"
  alt_dendrogram: Dendrogramma con le foglie {leaves}
  alt_merge: A {height}, {first} si unisce a {second}
  alt_cut: Una linea tratteggiata taglia a {height}
  alt_heat_map: Mappa di calore con le colonne {columns}
  alt_by_row: Per riga
  alt_grid_world: Mondo a griglia. Per riga dall’alto, e da sinistra a destra
  alt_wall: muro
  alt_exit: uscita
  alt_empty: vuota
  alt_or: o
  alt_up: su
  alt_down: giù
  alt_left: sinistra
  alt_right: destra
  alt_stay: resta
