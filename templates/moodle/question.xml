<question type="<< question.type >>">
  <name><text><< question.name >></text></name>
  <questiontext format="html"><< question.text | field >></questiontext>
  <generalfeedback format="html"><< question.solution | field >></generalfeedback>
  <defaultgrade><< question.points >></defaultgrade>
  <% if question.type == "multichoice" %>
  <single><< "true" if question.single else "false" >></single>
  <shuffleanswers>false</shuffleanswers>
  <answernumbering>ABCD</answernumbering>
  <showstandardinstruction>0</showstandardinstruction>
  <% elif question.matches %>
  <shuffleanswers>false</shuffleanswers>
  <% for left, right in question.matches.pairs %>
  <subquestion format="html"><< left | field >><answer><text><< right >></text></answer></subquestion>
  <% endfor %>
  <% elif question.type == "shortanswer" %>
  <usecase>0</usecase>
  <% elif question.type == "essay" %>
  <responseformat>editor</responseformat>
  <responserequired>0</responserequired>
  <attachments>3</attachments>
  <graderinfo format="html"><< question.for_markers | field >></graderinfo>
  <% endif %>
  <% for answer in question.answers %>
  <% if question.type == "multichoice" %>
  <answer fraction="<< answer.percent >>" format="html">
    << answer.text | field >>
  <% elif question.type == "truefalse" %>
  <answer fraction="<< answer.percent >>">
    <text><< answer.text | lower >></text>
  <% else %>
  <answer fraction="<< answer.percent >>">
    <text><< answer.text >></text>
    <% if question.type == "numerical" %>
    <tolerance><< answer.tolerance >></tolerance>
    <% endif %>
  <% endif %>
    <feedback format="html"><< answer.feedback | field >></feedback>
  </answer>
  <% endfor %>
</question>
