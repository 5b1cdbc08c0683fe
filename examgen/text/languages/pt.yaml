# Model-translated from en.yaml, and not checked by a native speaker.
name: Português
decimal_comma: true
words:
  "true": Verdadeiro
  "false": Falso
  does_not_exist: Não existe
  none_of_the_above: Nenhuma das anteriores
  false_positive_rate: Taxa de falsos positivos
  true_positive_rate: Taxa de verdadeiros positivos
  recall: Sensibilidade
  precision: Precisão
  density: Densidade
  query: Consulta
  centres: Centros
  name: Nome
  student_id: N.º de estudante
  signature: Assinatura
  room: Sala
  seat: Lugar
  paper: Prova
  page: Página {page} de {pages}
  instructions: Instruções
  scoring: Pontuação
  question: Questão
  points_earned: Obtidos
  formula_sheet: Formulário
  question_count_one: 1 questão
  question_count: "{count} questões"
  points_one: "1\u00a0pt"
  points: "{points}\u00a0pt"
  item_prefix: Q
  percent: "{number}%"
  answer: Resposta
  hint_multi: Escolha todas as corretas.
  hint_matching: Escolha uma opção para cada item. Uma opção pode servir uma vez, várias ou nenhuma.
  hint_digits: Indique pelo menos {digits} algarismos significativos.
  hint_decimals: Arredonde para {decimals} ou mais casas decimais.
  hint_exact: Indique o valor exato.
  hint_text: Responda com uma ou duas palavras. As maiúsculas não importam.
  hint_symbols: "Use apenas estes símbolos: {symbols}."
  hint_formula: "Indique uma fórmula com números exatos: 1/3, e não 0,333. Escreva-a como 2*a^3/(1 + exp(-b)), com sqrt( ) e ln( )."
  hint_sums: Escreva a soma de {term} para {index} = {first}, …, {last} como sum({term}). O mesmo vale para mean( ), median( ), max( ) e min( ).
  hint_working_digits: Mantenha pelo menos {digits} algarismos significativos em cada passo.
  how_choice: Onde houver opções, circule a letra da única resposta correta.
  how_choice_sheet: Onde houver opções, só uma é correta.
  how_multi: Onde se pede para escolher todas as corretas, uma ou mais opções são corretas.
  how_numeric: Escreva cada resposta numérica no seu campo, como número decimal.
  how_line: Escreva cada resposta curta no seu campo.
  how_open: Onde houver linhas, escreva nelas a resposta e o raciocínio.
  how_sheet: Marque as opções escolhidas na folha de respostas, que vem depois desta prova.
  how_digits: Mantenha pelo menos quatro algarismos significativos em cada passo de um cálculo.
  rule_no_penalty: Uma resposta errada não desconta pontos.
  rule_penalty: Numa questão com uma só opção correta, uma resposta errada desconta {share} dos seus pontos e uma resposta em branco não desconta.
  rule_all_or_nothing: Nas questões de várias respostas, só pontua quem escolher exatamente as opções corretas.
  rule_partial_credit: Nas questões de várias respostas, cada escolha correta vale uma parte igual dos pontos e cada escolha errada desconta uma parte, até zero.
  rule_all_blanks: Uma resposta com vários campos só pontua se todos estiverem corretos.
  rule_share_of_blanks: Numa resposta com vários campos, cada campo correto vale uma parte igual.
  rule_credit: Algumas respostas erradas com o método correto recebem parte dos pontos.
  rule_follow_through: Um item posterior também está correto se decorrer da sua própria resposta a um item anterior, salvo se essa resposta o tornar trivial, como aconteceria com 0 ou 1.
  rule_floor_paper: O total não pode ser negativo.
  rule_floor_question: Nenhuma questão vale menos de zero.
  rule_floor_none: O total pode ser negativo.
  rule_grades: "Notas: {grades}."
  grade_from: "{grade} a partir de {percent}%"
  sheet: Folha de respostas
  sheet_page: Folha de respostas {page} de {pages}
  sheet_id: Escreva os algarismos do seu número de estudante nos quadrados, a partir da esquerda, e marque cada um por baixo.
  sheet_mark: "Use caneta escura. Preencha, cruze ou assinale o círculo de cada resposta:"
  sheet_change: Para anular uma marca, deixe-a como está e marque o quadrado com a mesma letra em “{take_back}”. Depois marque a nova resposta, se houver.
  sheet_take_back: Anular
  sheet_marker: "Pontos: reservado à correção"
  sheet_keep_clear: Não escreva sobre os quadrados pretos nem sobre os códigos QR.
  solutions: Soluções
  solution: Solução
  see: Ver
  rubric: Critérios de correção
  right_answer: Resposta correta
  wrong_answers: Origem das respostas erradas
  credit_given: O método vale {share} dos pontos.
  credit_per_box: Pelo método, cada campo errado ainda vale {share} dos seus pontos.
  reasons: As afirmações
  key: Chave de respostas
  marked_by_hand: à mão
  marking: Folha de correção
  version: Versão {number}
  papers: Provas
  values: Valores intermediários
  attendance: Lista de presença
  proof: Cópia para revisão
  feedback: Comentários
  feedback_message: "Olá, {name},\n\nseguem em anexo o seu resultado e os comentários de {title}."
  total: Total
  grade: Nota
  score: "{points} de {most}"
  item: Item
  your_answer: A sua resposta
  outcome: Resultado
  points_heading: Pontos
  verdict_right: Correta
  verdict_accepted: Considerada correta
  verdict_followed: Coerente
  verdict_partly_right: Parcialmente correta
  verdict_wrong: Errada
  verdict_blank: Sem resposta
  verdict_marked: Corrigida à mão
  verdict_full_credit: Pontuação total
  verdict_removed: Não conta
  followed: Com a sua própria resposta a {parts}, o resultado é {value}.
  followed_trivially: Isso torna este item trivial, por isso não pontua.
  corrections: Retificações após a prova
  corrected_full_credit: É atribuída a pontuação total.
  corrected_remove: Isto é retirado do total.
  corrected_accept_mistake: Aceita-se outra resposta.
  corrected_credit: A resposta resultante de um certo erro vale {share} dos pontos.
  corrected_accept_statement: Aceita-se outra escolha.
  corrected_accept_answer: Aceita-se outra resposta.
  corrected_solve_with: Isto foi resolvido de novo.
  corrected_points: A pontuação é fixada em {points}.
  corrected_adjust: "Ajuste: {points}."
  corrected_bonus: "Bonificação: {points}."
  corrected_deduct: "Desconto: {points}."
  corrected_tolerance: Aceita-se uma resposta que difira da correta em até {tolerance}.
  corrected_grades: "As notas são agora: {grades}."
  hint_typed: Escreva um número decimal, não uma fração.
  rule_share_unless_wrong: Nas questões de várias respostas, cada escolha correta vale uma parte igual dos pontos, mas com qualquer escolha errada a resposta não pontua.
  context: "Um item anterior, que não se responde aqui:"
  no_answer: Sem resposta
  practice_position: Questão {number} de {count}
  practice_score: "Acertos: {right} de {count}"
  practice_check: Verificar
  practice_next: Próxima questão
  practice_again: Recomeçar
  practice_right: Correto.
  practice_wrong: Não está correto.
  practice_only_one: Aqui só uma opção é correta.
  practice_choose: Escolha primeiro uma resposta.
  practice_type: Escreva primeiro uma resposta.
  practice_number: Escreva um número, como 0,75 ou 3/4.
  practice_ambiguous: Pode ser {first} ou {second}. Escreva-o com ponto e sem outro separador.
  practice_formula: Não é possível ler isso. Verifique os parênteses e use só os símbolos dados.
  practice_brackets: Isso pode ser lido de várias formas. Acrescente parênteses, como em 1/(2*x).
  practice_compare: Compare a sua resposta com esta.
  practice_back: Voltar
  practice_skip: Saltar
  practice_missed: Omitida
  practice_wrongly_chosen: Escolhida por engano
  practice_self_mark: Acertei
  practice_summary: Resumo
  practice_skipped: Por responder
  practice_mistakes: Erros a evitar
  practice_weak_first: A próxima série começa pelo que errou.
  practice_forget: Apagar as minhas respostas
  practice_forget_sure: Apagar todas as suas respostas nesta página?
  practice_not_saved: Este navegador não guarda as suas respostas ao recarregar.
  practice_no_script: Esta página precisa de JavaScript.
  alt_plot: Gráfico
  alt_roc: Curva ROC
  alt_precision_recall: Curva de precisão-sensibilidade
  alt_empty_axes: Eixos vazios para desenhar
  alt_densities: Densidades
  alt_scatter: Gráfico de dispersão
  alt_boundary: Fronteira de decisão
  alt_contour_plot: Gráfico de curvas de nível
  alt_horizontal: "Eixo horizontal: {values}"
  alt_vertical: "Eixo vertical: {values}"
  alt_range: de {low} a {high}
  alt_contours: Curvas de nível em {levels}
  alt_guide: Linha fina tracejada
  alt_points: Pontos
  alt_stems: Hastes
  alt_bars: Barras
  alt_regions: Regiões
  alt_line: Linha
  alt_marked: Marcas
  alt_outside: "{series} sem nenhum ponto dentro dos eixos"
  alt_many: "{series}: {count} no total, entre {first} e {last}"
  alt_through: "{series} por {points}"
  alt_at: "{series} em {points}"
  alt_filled: com sombreado por baixo
  alt_graph: Grafo com os nós {nodes}
  alt_arrows: "Setas: {links}"
  alt_edges: "Arestas: {links}"
  alt_arrow: "{source} para {target}"
  alt_edge: "{source} com {target}"
  alt_labelled: "{link} com o rótulo {label}"
  alt_none: nenhuma
  alt_shaded: "Sombreados: {nodes}"
  alt_network: "Rede totalmente conectada. Unidades por camada, da entrada à saída: {sizes}"
  alt_into: "Para {unit}: {inputs}"
  alt_weight: "{weight} de {unit}"
  alt_bias: viés {bias}
  alt_tree: Árvore de decisão
  alt_rule: Se {tests}, então {outcome}
  alt_test: "{feature} é {value}"
  alt_and: e
  alt_leaf: "Uma só folha: {outcome}"
  alt_dendrogram: Dendrograma com as folhas {leaves}
  alt_merge: À altura {height}, {first} junta-se a {second}
  alt_cut: Uma linha tracejada corta em {height}
  alt_heat_map: Mapa de calor com as colunas {columns}
  alt_by_row: Por linha
  alt_grid_world: Mundo em grade. Por linha a partir de cima, e da esquerda para a direita
  alt_wall: parede
  alt_exit: saída
  alt_empty: vazia
  alt_or: ou
  alt_up: cima
  alt_down: baixo
  alt_left: esquerda
  alt_right: direita
  alt_stay: ficar
