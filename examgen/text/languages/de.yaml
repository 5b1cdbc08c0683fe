# Model-translated from en.yaml, and not checked by a native speaker.
name: Deutsch
decimal_comma: true
words:
  "true": Wahr
  "false": Falsch
  does_not_exist: Existiert nicht
  none_of_the_above: Keine der genannten Antworten
  false_positive_rate: Falsch-positiv-Rate
  true_positive_rate: Richtig-positiv-Rate
  recall: Trefferquote
  precision: Präzision
  density: Dichte
  query: Anfrage
  centres: Zentren
  name: Name
  student_id: Matrikelnummer
  signature: Unterschrift
  room: Raum
  seat: Platz
  paper: Bogen
  page: Seite {page} von {pages}
  instructions: Hinweise
  scoring: Bewertung
  question: Aufgabe
  points_earned: Erreicht
  formula_sheet: Formelsammlung
  question_count_one: 1 Aufgabe
  question_count: "{count} Aufgaben"
  points_one: 1 Punkt
  points: "{points} Punkte"
  item_prefix: A
  percent: "{number}\u00a0%"
  answer: Antwort
  hint_multi: Wählen Sie alle zutreffenden Antworten.
  hint_matching: Ordnen Sie jeweils eine Antwort zu. Eine Antwort kann einmal, mehrmals oder gar nicht passen.
  hint_digits: Geben Sie mindestens {digits} signifikante Stellen an.
  hint_decimals: Runden Sie auf {decimals} oder mehr Nachkommastellen.
  hint_exact: Geben Sie den exakten Wert an.
  hint_text: Antworten Sie mit ein oder zwei Wörtern. Groß- und Kleinschreibung ist egal.
  hint_symbols: "Verwenden Sie nur diese Symbole: {symbols}."
  hint_formula: "Geben Sie eine Formel mit exakten Zahlen an: 1/3, nicht 0,333. Schreiben Sie sie wie 2*a^3/(1 + exp(-b)), mit sqrt( ) und ln( )."
  hint_sums: Schreiben Sie die Summe von {term} über {index} = {first}, …, {last} als sum({term}). Ebenso gehen mean( ), median( ), max( ) und min( ).
  hint_working_digits: Rechnen Sie in jedem Schritt mit mindestens {digits} signifikanten Stellen.
  how_choice: Wo Antworten vorgegeben sind, kreisen Sie den Buchstaben der einzigen richtigen ein.
  how_choice_sheet: Wo Antworten vorgegeben sind, ist genau eine richtig.
  how_multi: Wo alle zutreffenden Antworten zu wählen sind, ist mindestens eine richtig.
  how_numeric: Tragen Sie Zahlen als Dezimalzahl in das Feld ein.
  how_line: Tragen Sie kurze Antworten in das Feld ein.
  how_open: Wo Linien stehen, schreiben Sie darauf Ihre Antwort mit Rechenweg.
  how_sheet: Markieren Sie Ihre Auswahl auf dem Antwortbogen, der auf diese Aufgaben folgt.
  how_digits: Rechnen Sie in jedem Schritt mit mindestens vier signifikanten Stellen.
  rule_no_penalty: Für falsche Antworten gibt es keinen Abzug.
  rule_penalty: Bei Aufgaben mit genau einer richtigen Antwort kostet eine falsche Antwort {share} der Punkte, keine Antwort kostet nichts.
  rule_all_or_nothing: Bei Mehrfachauswahl gibt es nur Punkte, wenn genau die richtigen Antworten gewählt sind.
  rule_partial_credit: Bei Mehrfachauswahl bringt jede richtige Wahl einen gleichen Anteil der Punkte, und jede falsche kostet einen Anteil, höchstens bis null.
  rule_all_blanks: Eine Antwort mit mehreren Einträgen bringt nur Punkte, wenn alle richtig sind.
  rule_share_of_blanks: Bei einer Antwort mit mehreren Einträgen bringt jeder richtige einen gleichen Anteil.
  rule_credit: Manche falschen Antworten mit richtigem Ansatz bringen einen Teil der Punkte.
  rule_follow_through: Eine spätere Teilaufgabe gilt auch als richtig, wenn sie aus Ihrer eigenen Antwort auf eine frühere folgt, außer diese macht sie trivial, wie etwa 0 oder 1.
  rule_floor_paper: Die Gesamtpunktzahl kann nicht unter null fallen.
  rule_floor_question: Keine Aufgabe zählt weniger als null Punkte.
  rule_floor_none: Die Gesamtpunktzahl kann unter null fallen.
  rule_grades: "Noten: {grades}."
  grade_from: "{grade} ab {percent}\u00a0%"
  sheet: Antwortbogen
  sheet_page: Antwortbogen {page} von {pages}
  sheet_id: Tragen Sie Ihre Matrikelnummer von links in die Kästchen ein und markieren Sie jede Ziffer darunter.
  sheet_mark: "Dunklen Stift verwenden. Den Kreis ausfüllen, ankreuzen oder abhaken:"
  sheet_change: Um eine Markierung zurückzunehmen, lassen Sie sie stehen und markieren Sie unter „{take_back}“ das Quadrat mit demselben Buchstaben. Markieren Sie dann ggf. Ihre neue Antwort.
  sheet_take_back: Rücknahme
  sheet_marker: "Punkte: nur für die Korrektur"
  sheet_keep_clear: Schreiben Sie nicht auf die schwarzen Quadrate oder die QR-Codes.
  solutions: Lösungen
  solution: Lösung
  see: Siehe
  rubric: Bewertungsschema
  right_answer: Richtige Antwort
  wrong_answers: Woher die falschen Antworten kommen
  credit_given: Der Ansatz bringt {share} der Punkte.
  credit_per_box: Für den Ansatz bringt jeder falsche Eintrag noch {share} seiner Punkte.
  reasons: Die Aussagen
  key: Lösungsschlüssel
  marked_by_hand: von Hand
  marking: Korrekturbogen
  version: Version {number}
  papers: Bögen
  values: Zwischenwerte
  attendance: Anwesenheitsliste
  proof: Prüfexemplar
  feedback: Rückmeldung
  feedback_message: "Guten Tag {name},\n\nim Anhang finden Sie Ihr Ergebnis und die Rückmeldung zu {title}."
  total: Gesamt
  grade: Note
  score: "{points} von {most}"
  item: Aufgabe
  your_answer: Ihre Antwort
  outcome: Ergebnis
  points_heading: Punkte
  verdict_right: Richtig
  verdict_accepted: Anerkannt
  verdict_followed: Folgerichtig
  verdict_partly_right: Teilweise richtig
  verdict_wrong: Falsch
  verdict_blank: Keine Antwort
  verdict_marked: Von Hand bewertet
  verdict_full_credit: Volle Punktzahl
  verdict_removed: Nicht gewertet
  followed: Aus Ihrer eigenen Antwort auf {parts} ergibt sich {value}.
  followed_trivially: Damit wird diese Teilaufgabe trivial und bringt keine Punkte.
  corrections: Korrekturen nach der Prüfung
  corrected_full_credit: Es gibt die volle Punktzahl.
  corrected_remove: Dies wird aus der Wertung genommen.
  corrected_accept_mistake: Eine weitere Antwort wird anerkannt.
  corrected_credit: Die Antwort mit einem bestimmten Fehler bringt {share} der Punkte.
  corrected_accept_statement: Eine weitere Auswahl wird anerkannt.
  corrected_accept_answer: Eine weitere Antwort wird anerkannt.
  corrected_solve_with: Dies wurde neu gelöst.
  corrected_points: Die Punktzahl wird auf {points} gesetzt.
  corrected_adjust: Angepasst um {points}.
  corrected_bonus: "Bonus: {points}."
  corrected_deduct: "Abzug: {points}."
  corrected_tolerance: Eine Antwort, die höchstens um {tolerance} von der Lösung abweicht, wird anerkannt.
  corrected_grades: "Die Noten sind jetzt: {grades}."
  hint_typed: Geben Sie eine Dezimalzahl ein, keinen Bruch.
  rule_share_unless_wrong: Bei Mehrfachauswahl bringt jede richtige Wahl einen gleichen Anteil der Punkte, doch mit einer falschen gibt es keine Punkte.
  context: "Eine frühere Teilaufgabe, hier nicht zu beantworten:"
  no_answer: Keine Antwort
  practice_position: Aufgabe {number} von {count}
  practice_score: "{right} von {count} richtig"
  practice_check: Prüfen
  practice_next: Nächste Aufgabe
  practice_again: Neu beginnen
  practice_right: Richtig.
  practice_wrong: Nicht richtig.
  practice_only_one: Hier ist nur eine Antwort richtig.
  practice_choose: Wählen Sie zuerst eine Antwort.
  practice_type: Geben Sie zuerst eine Antwort ein.
  practice_number: Geben Sie eine Zahl ein, etwa 0,75 oder 3/4.
  practice_ambiguous: Das kann {first} oder {second} heißen. Schreiben Sie es mit Punkt und ohne weitere Trennzeichen.
  practice_formula: Das ist nicht lesbar. Prüfen Sie die Klammern und verwenden Sie nur die angegebenen Symbole.
  practice_brackets: Das ist mehrdeutig. Setzen Sie Klammern wie in 1/(2*x).
  practice_compare: Vergleichen Sie Ihre Antwort mit dieser.
  practice_back: Zurück
  practice_skip: Überspringen
  practice_missed: Übersehen
  practice_wrongly_chosen: Fälschlich gewählt
  practice_self_mark: Ich hatte es richtig
  practice_summary: Übersicht
  practice_skipped: Nicht beantwortet
  practice_mistakes: Fehler, auf die Sie achten sollten
  practice_weak_first: Die nächste Runde beginnt mit dem, was falsch war.
  practice_forget: Meine Antworten löschen
  practice_forget_sure: Alle Ihre Antworten auf dieser Seite löschen?
  practice_not_saved: Dieser Browser behält Ihre Antworten beim Neuladen nicht.
  practice_no_script: Diese Seite braucht JavaScript.
  alt_plot: Diagramm
  alt_roc: ROC-Kurve
  alt_precision_recall: Präzisions-Trefferquoten-Kurve
  alt_empty_axes: Leeres Koordinatensystem zum Einzeichnen
  alt_densities: Dichten
  alt_scatter: Streudiagramm
  alt_boundary: Entscheidungsgrenze
  alt_contour_plot: Höhenliniendiagramm
  alt_horizontal: "Waagerechte Achse: {values}"
  alt_vertical: "Senkrechte Achse: {values}"
  alt_range: von {low} bis {high}
  alt_contours: Höhenlinien bei {levels}
  alt_guide: Dünne gestrichelte Linie
  alt_points: Punkte
  alt_stems: Stäbe
  alt_bars: Balken
  alt_regions: Bereiche
  alt_line: Linie
  alt_marked: Markiert
  alt_outside: "{series} ohne Punkt innerhalb der Achsen"
  alt_many: "{series}: {count} Stück, zwischen {first} und {last}"
  alt_through: "{series} durch {points}"
  alt_at: "{series} bei {points}"
  alt_filled: darunter schattiert
  alt_graph: Graph mit den Knoten {nodes}
  alt_arrows: "Pfeile: {links}"
  alt_edges: "Kanten: {links}"
  alt_arrow: "{source} nach {target}"
  alt_edge: "{source} mit {target}"
  alt_labelled: "{link} beschriftet mit {label}"
  alt_none: keine
  alt_shaded: "Schattiert: {nodes}"
  alt_network: "Vollständig verbundenes Netz. Einheiten je Schicht, von der Eingabe zur Ausgabe: {sizes}"
  alt_into: "Nach {unit}: {inputs}"
  alt_weight: "{weight} von {unit}"
  alt_bias: Bias {bias}
  alt_tree: Entscheidungsbaum
  alt_rule: Wenn {tests}, dann {outcome}
  alt_test: "{feature} gleich {value}"
  alt_and: und
  alt_leaf: "Ein Blatt: {outcome}"
  alt_dendrogram: Dendrogramm mit den Blättern {leaves}
  alt_merge: Bei {height} vereinigen sich {first} und {second}
  alt_cut: Eine gestrichelte Linie schneidet bei {height}
  alt_heat_map: Heatmap mit den Spalten {columns}
  alt_by_row: Zeilenweise
  alt_grid_world: Gitterwelt. Zeilenweise von oben und von links nach rechts
  alt_wall: Wand
  alt_exit: Ausgang
  alt_empty: leer
  alt_or: oder
  alt_up: hoch
  alt_down: runter
  alt_left: links
  alt_right: rechts
  alt_stay: bleiben
