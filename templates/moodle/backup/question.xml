<# One question, or one gap of a cloze question. `field` writes HTML, and notes the images that it shows. #>
<% set type = {"cloze": "multianswer", "matching": "match"}.get(question.type, question.type) %>
<question_bank_entry id="<< id >>">
<idnumber>$@NULL@$</idnumber><ownerid>0</ownerid>
<question_version><question_versions id="<< id >>"><version>1</version><status>ready</status><questions>
<question id="<< id >>">
  <parent><< parent >></parent>
  <name><< question.name >></name>
  <questiontext><< question.text if parent else field(question.numbered_text, "questiontext", id) >></questiontext>
  <questiontextformat>1</questiontextformat>
  <generalfeedback><< field(question.solution, "generalfeedback", id) >></generalfeedback>
  <generalfeedbackformat>1</generalfeedbackformat>
  <defaultmark><< question.gaps | sum("points") or question.points >></defaultmark>
  <penalty>0</penalty>
  <qtype><< type >></qtype>
  <length><< 0 if type == "description" else 1 >></length>
  <stamp><< stamp >>+<< id >></stamp>
  <timecreated>0</timecreated><timemodified>0</timemodified><createdby>0</createdby><modifiedby>0</modifiedby>
  <% if type != "description" %>
  <plugin_qtype_<< type >>_question>
    <% if question.answers %>
    <answers>
      <% for answer in question.answers %>
      <answer id="<< id + loop.index >>">
        <% if type == "multichoice" %>
        <answertext><< field(answer.text, "answer", id + loop.index) >></answertext>
        <answerformat>1</answerformat>
        <% else %>
        <answertext><< answer.text >></answertext>
        <answerformat>0</answerformat>
        <% endif %>
        <fraction><< "%.7f" % answer.share >></fraction>
        <feedback><< field(answer.feedback, "answerfeedback", id + loop.index) >></feedback>
        <feedbackformat>1</feedbackformat>
      </answer>
      <% endfor %>
    </answers>
    <% endif %>
    <% set no_summary_feedback %>
      <correctfeedback></correctfeedback><correctfeedbackformat>1</correctfeedbackformat>
      <partiallycorrectfeedback></partiallycorrectfeedback><partiallycorrectfeedbackformat>1</partiallycorrectfeedbackformat>
      <incorrectfeedback></incorrectfeedback><incorrectfeedbackformat>1</incorrectfeedbackformat>
      <shownumcorrect>0</shownumcorrect>
    <% endset %>
    <% if type == "multichoice" %>
    <multichoice id="<< id >>">
      <layout><< question.layout >></layout>
      <single><< 1 if question.single else 0 >></single>
      <shuffleanswers>0</shuffleanswers>
      <answernumbering>ABCD</answernumbering>
      <showstandardinstruction>0</showstandardinstruction>
<< no_summary_feedback ->>
    </multichoice>
    <% elif type == "truefalse" %>
    <truefalse id="<< id >>">
      <trueanswer><< id + 1 >></trueanswer>
      <falseanswer><< id + 2 >></falseanswer>
      <showstandardinstruction>0</showstandardinstruction>
    </truefalse>
    <% elif type == "numerical" %>
    <numerical_options>
      <numerical_option id="<< id >>">
        <showunits>3</showunits><unitsleft>0</unitsleft><unitgradingtype>0</unitgradingtype><unitpenalty>0.1</unitpenalty>
      </numerical_option>
    </numerical_options>
    <numerical_records>
      <% for answer in question.answers %>
      <numerical_record id="<< id + loop.index >>">
        <answer><< id + loop.index >></answer><tolerance><< answer.tolerance >></tolerance>
      </numerical_record>
      <% endfor %>
    </numerical_records>
    <% elif type == "shortanswer" %>
    <shortanswer id="<< id >>"><usecase>0</usecase></shortanswer>
    <% elif type == "match" %>
    <matchoptions id="<< id >>">
      <shuffleanswers>0</shuffleanswers>
<< no_summary_feedback ->>
    </matchoptions>
    <matches>
      <% for left, right in question.matches.pairs %>
      <match id="<< id + loop.index >>">
        <questiontext><< field(left, "subquestion", id + loop.index, "qtype_match") >></questiontext>
        <questiontextformat>1</questiontextformat>
        <answertext><< right >></answertext>
      </match>
      <% endfor %>
    </matches>
    <% elif type == "multianswer" %>
    <multianswer id="<< id >>"><question><< id >></question><sequence><< gap_ids | join(",") >></sequence></multianswer>
    <% elif type == "essay" %>
    <essay id="<< id >>">
      <responseformat>editor</responseformat>
      <responserequired>0</responserequired>
      <responsefieldlines>15</responsefieldlines>
      <attachments>3</attachments>
      <attachmentsrequired>0</attachmentsrequired>
      <graderinfo><< field(question.for_markers, "graderinfo", id, "qtype_essay") >></graderinfo>
      <graderinfoformat>1</graderinfoformat>
      <responsetemplate></responsetemplate>
      <responsetemplateformat>1</responsetemplateformat>
    </essay>
    <% else %>
    << assert_never(type) >>
    <% endif %>
  </plugin_qtype_<< type >>_question>
  <% endif %>
</question>
</questions></question_versions></question_version>
</question_bank_entry>
