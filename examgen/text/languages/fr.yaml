# Model-translated from en.yaml, and not checked by a native speaker.
name: Français
decimal_comma: true
words:
  "true": Vrai
  "false": Faux
  does_not_exist: N’existe pas
  none_of_the_above: Aucune de ces réponses
  false_positive_rate: Taux de faux positifs
  true_positive_rate: Taux de vrais positifs
  recall: Rappel
  precision: Précision
  density: Densité
  query: Requête
  centres: Centres
  name: Nom
  student_id: Numéro d’étudiant
  signature: Signature
  room: Salle
  seat: Place
  paper: Sujet
  page: Page {page} sur {pages}
  instructions: Consignes
  scoring: Barème
  question: Question
  points_earned: Obtenus
  formula_sheet: Formulaire
  question_count_one: 1 question
  question_count: "{count} questions"
  points_one: "1\u00a0pt"
  points: "{points}\u00a0pt"
  item_prefix: Q
  percent: "{number}\u00a0%"
  answer: Réponse
  hint_multi: Choisissez toutes les bonnes réponses.
  hint_matching: Associez une option à chaque élément. Une option peut convenir une fois, plusieurs fois ou jamais.
  hint_digits: Donnez au moins {digits} chiffres significatifs.
  hint_decimals: "Nombre minimal de décimales\u00a0: {decimals}."
  hint_exact: Donnez la valeur exacte.
  hint_text: Répondez en un ou deux mots. Les majuscules ne comptent pas.
  hint_symbols: "N’utilisez que ces symboles\u00a0: {symbols}."
  hint_formula: "Donnez une formule avec des nombres exacts\u00a0: 1/3, et non 0,333. Écrivez-la comme 2*a^3/(1 + exp(-b)), avec sqrt( ) et ln( )."
  hint_sums: Écrivez la somme de {term} pour {index} = {first}, …, {last} sous la forme sum({term}). De même pour mean( ), median( ), max( ) et min( ).
  hint_working_digits: Gardez au moins {digits} chiffres significatifs à chaque étape.
  how_choice: Quand des options sont proposées, entourez la lettre de l’unique bonne réponse.
  how_choice_sheet: Quand des options sont proposées, une seule est correcte.
  how_multi: Quand il faut choisir toutes les bonnes réponses, une ou plusieurs options sont correctes.
  how_numeric: Écrivez une réponse numérique dans sa case, sous forme décimale.
  how_line: Écrivez une réponse courte dans sa case.
  how_open: Là où il y a des lignes, écrivez-y votre réponse et votre raisonnement.
  how_sheet: Cochez vos choix sur la feuille de réponses qui suit ce sujet.
  how_digits: Gardez au moins quatre chiffres significatifs à chaque étape d’un calcul.
  rule_no_penalty: Une mauvaise réponse n’enlève pas de points.
  rule_penalty: Dans une question à une seule bonne option, une mauvaise réponse enlève {share} de ses points et l’absence de réponse n’enlève rien.
  rule_all_or_nothing: Une question à réponses multiples ne rapporte des points que si exactement les bonnes options sont choisies.
  rule_partial_credit: Dans une question à réponses multiples, chaque bon choix rapporte une part égale des points et chaque mauvais choix en retire une, sans descendre sous zéro.
  rule_all_blanks: Une réponse à plusieurs cases ne rapporte des points que si toutes sont justes.
  rule_share_of_blanks: Dans une réponse à plusieurs cases, chaque case juste rapporte une part égale.
  rule_credit: Certaines réponses fausses dont la méthode est juste rapportent une partie des points.
  rule_follow_through: Une sous-question est aussi juste si elle découle de votre propre réponse à une précédente, sauf si cette réponse la rend triviale, comme le feraient 0 ou 1.
  rule_floor_paper: Le total ne peut pas être négatif.
  rule_floor_question: Aucune question ne compte moins de zéro.
  rule_floor_none: Le total peut être négatif.
  rule_grades: "Notes\u00a0: {grades}."
  grade_from: "{grade} à partir de {percent}\u00a0%"
  sheet: Feuille de réponses
  sheet_page: Feuille de réponses {page} sur {pages}
  sheet_id: Écrivez les chiffres de votre numéro d’étudiant dans les cases, en partant de la gauche, et marquez chaque chiffre sous sa case.
  sheet_mark: "Utilisez un stylo foncé. Noircissez, barrez d’une croix ou cochez le cercle de chaque réponse\u00a0:"
  sheet_change: "Pour annuler une marque, laissez-la telle quelle et marquez le carré de même lettre sous «\u00a0{take_back}\u00a0». Marquez ensuite votre nouvelle réponse, s’il y en a une."
  sheet_take_back: Annuler
  sheet_marker: "Points\u00a0: réservé à la correction"
  sheet_keep_clear: N’écrivez pas sur les carrés noirs ni sur les codes QR.
  solutions: Corrigé
  solution: Solution
  see: Voir
  rubric: Barème
  right_answer: Bonne réponse
  wrong_answers: Origine des mauvaises réponses
  credit_given: La méthode rapporte {share} des points.
  credit_per_box: Pour la méthode, chaque case fausse rapporte encore {share} de ses points.
  reasons: Les affirmations
  key: Grille de correction
  marked_by_hand: à la main
  marking: Fiche de correction
  version: Version {number}
  papers: Sujets
  values: Valeurs intermédiaires
  attendance: Liste d’émargement
  proof: Exemplaire de relecture
  feedback: Commentaires
  feedback_message: "Bonjour {name},\n\nvous trouverez ci-joint votre résultat et les commentaires pour {title}."
  total: Total
  grade: Note
  score: "{points} sur {most}"
  item: Question
  your_answer: Votre réponse
  outcome: Résultat
  points_heading: Points
  verdict_right: Juste
  verdict_accepted: Acceptée
  verdict_followed: Cohérente
  verdict_partly_right: En partie juste
  verdict_wrong: Fausse
  verdict_blank: Sans réponse
  verdict_marked: Corrigée à la main
  verdict_full_credit: Tous les points
  verdict_removed: Non comptée
  followed: D’après votre propre réponse à {parts}, le résultat est {value}.
  followed_trivially: "Cela rend cette sous-question triviale\u00a0; elle ne rapporte donc rien."
  corrections: Rectifications après l’examen
  corrected_full_credit: Tous les points sont accordés.
  corrected_remove: Ceci est retiré du total.
  corrected_accept_mistake: Une autre réponse est acceptée.
  corrected_credit: La réponse issue d’une erreur précise rapporte {share} des points.
  corrected_accept_statement: Un autre choix est accepté.
  corrected_accept_answer: Une autre réponse est acceptée.
  corrected_solve_with: Ceci a été résolu à nouveau.
  corrected_points: Les points sont fixés à {points}.
  corrected_adjust: "Ajustement\u00a0: {points}."
  corrected_bonus: "Bonus\u00a0: {points}."
  corrected_deduct: "Retrait\u00a0: {points}."
  corrected_tolerance: Une réponse à {tolerance} près est acceptée.
  corrected_grades: "Les notes sont désormais\u00a0: {grades}."
  hint_typed: Saisissez un nombre décimal, pas une fraction.
  rule_share_unless_wrong: Dans une question à réponses multiples, chaque bon choix rapporte une part égale des points, mais au moindre mauvais choix la réponse ne rapporte rien.
  context: "Une sous-question précédente, à ne pas traiter ici\u00a0:"
  no_answer: Sans réponse
  practice_position: Question {number} sur {count}
  practice_score: "Bonnes réponses\u00a0: {right} sur {count}"
  practice_check: Vérifier
  practice_next: Question suivante
  practice_again: Recommencer
  practice_right: Juste.
  practice_wrong: Ce n’est pas juste.
  practice_only_one: Une seule option est correcte ici.
  practice_choose: Choisissez d’abord une réponse.
  practice_type: Saisissez d’abord une réponse.
  practice_number: Saisissez un nombre, par exemple 0,75 ou 3/4.
  practice_ambiguous: Cela peut être {first} ou {second}. Saisissez-le avec un point, sans autre séparateur.
  practice_formula: Illisible. Vérifiez les parenthèses et n’utilisez que les symboles donnés.
  practice_brackets: Cela peut se lire de plusieurs façons. Ajoutez des parenthèses, comme dans 1/(2*x).
  practice_compare: Comparez votre réponse à celle-ci.
  practice_back: Retour
  practice_skip: Passer
  practice_missed: Oubliée
  practice_wrongly_chosen: Choisie à tort
  practice_self_mark: J’avais juste
  practice_summary: Bilan
  practice_skipped: Sans réponse
  practice_mistakes: Erreurs à surveiller
  practice_weak_first: La prochaine série commence par ce qui était faux.
  practice_forget: Effacer mes réponses
  practice_forget_sure: "Effacer toutes vos réponses sur cette page\u00a0?"
  practice_not_saved: Ce navigateur ne garde pas vos réponses après un rechargement.
  practice_no_script: Cette page nécessite JavaScript.
  alt_plot: Graphique
  alt_roc: Courbe ROC
  alt_precision_recall: Courbe précision-rappel
  alt_empty_axes: Repère vide à compléter
  alt_densities: Densités
  alt_scatter: Nuage de points
  alt_boundary: Frontière de décision
  alt_contour_plot: Courbes de niveau
  alt_horizontal: "Axe horizontal\u00a0: {values}"
  alt_vertical: "Axe vertical\u00a0: {values}"
  alt_range: de {low} à {high}
  alt_contours: Courbes de niveau à {levels}
  alt_guide: Ligne fine en tirets
  alt_points: Points
  alt_stems: Bâtons
  alt_bars: Barres
  alt_regions: Régions
  alt_line: Ligne
  alt_marked: Repères
  alt_outside: "{series} sans point dans le repère"
  alt_many: "{series}\u00a0: au nombre de {count}, entre {first} et {last}"
  alt_through: "{series} passant par {points}"
  alt_at: "{series} en {points}"
  alt_filled: grisé en dessous
  alt_graph: Graphe de sommets {nodes}
  alt_arrows: "Flèches\u00a0: {links}"
  alt_edges: "Arêtes\u00a0: {links}"
  alt_arrow: "{source} vers {target}"
  alt_edge: "{source} avec {target}"
  alt_labelled: "{link} d’étiquette {label}"
  alt_none: aucune
  alt_shaded: "En gris\u00a0: {nodes}"
  alt_network: "Réseau entièrement connecté. Unités par couche, de l’entrée à la sortie\u00a0: {sizes}"
  alt_into: "Vers {unit}\u00a0: {inputs}"
  alt_weight: "{weight} depuis {unit}"
  alt_bias: biais {bias}
  alt_tree: Arbre de décision
  alt_rule: Si {tests}, alors {outcome}
  alt_test: "{feature} vaut {value}"
  alt_and: et
  alt_leaf: "Une seule feuille\u00a0: {outcome}"
  alt_dendrogram: Dendrogramme de feuilles {leaves}
  alt_merge: À {height}, {first} rejoint {second}
  alt_cut: Une ligne en tirets coupe à {height}
  alt_heat_map: Carte de chaleur de colonnes {columns}
  alt_by_row: Par ligne
  alt_grid_world: Monde en grille. Par ligne depuis le haut, et de gauche à droite
  alt_wall: mur
  alt_exit: sortie
  alt_empty: vide
  alt_or: ou
  alt_up: haut
  alt_down: bas
  alt_left: gauche
  alt_right: droite
  alt_stay: rester
