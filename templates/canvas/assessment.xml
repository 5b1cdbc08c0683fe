<% macro material(html) -%>
<material><mattext texttype="text/html"><< html | forceescape >></mattext></material>
<%- endmacro %>
<% macro fact(label, entry) -%>
<qtimetadatafield><fieldlabel><< label >></fieldlabel><fieldentry><< entry >></fieldentry></qtimetadatafield>
<%- endmacro %>
<% macro show(ident, condition) -%>
<respcondition continue="Yes"><conditionvar><< condition >></conditionvar><displayfeedback feedbacktype="Response" linkrefid="<< ident >>"/></respcondition>
<%- endmacro %>
<% macro feedback(ident, html) -%>
<itemfeedback ident="<< ident >>"><flow_mat><< material(html) >></flow_mat></itemfeedback>
<%- endmacro %>
<% macro chosen(id, number) -%>
<varequal respident="response1"><< id >>_<< number >></varequal>
<%- endmacro -%>
<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="<< ident >>" title="<< title >>">
<qtimetadata><< fact("cc_maxattempts", 1) >><< fact("qmd_timelimit", minutes) if minutes else "" >></qtimetadata>
<section ident="root_section">
<% for group, items in sections %>
<% set group_id = ident ~ "_" ~ group.label %>
<section ident="<< group_id >>" title="<< (group.label ~ " " ~ group.title)[:200] >>">
<selection_ordering>
  <selection>
    <selection_number>1</selection_number>
    <selection_extension><points_per_item><< group.points | points >></points_per_item></selection_extension>
  </selection>
</selection_ordering>
<% for item in items %>
<% set id = group_id ~ "_" ~ loop.index %>
<% set is_multi = item.type == "multiple_answers_question" %>
<item ident="<< id >>" title="<< item.title >>">
  <itemmetadata><qtimetadata>
    << fact("question_type", item.type) >>
    << fact("points_possible", group.points | points) >>
    <% if is_multi %>
    <# Classic Quizzes has no other rule, and the question states one for both kinds of quiz. #>
    << fact("scoring_algorithm", "PartialScore") >>
    <% endif %>
  </qtimetadata></itemmetadata>
  <presentation>
    << material(item.text) >>
    <% if item.matches %>
    <% for left in item.matches.lefts %>
    <response_lid ident="response_<< loop.index >>">
      <material><mattext texttype="text/plain"><< left >></mattext></material>
      <render_choice>
        <# Classic Quizzes tells the right sides apart by the first digits in their idents. #>
        <% for right in item.matches.rights %>
        <response_label ident="<< 100 + loop.index0 >>"><material><mattext texttype="text/plain"><< right >></mattext></material></response_label>
        <% endfor %>
      </render_choice>
    </response_lid>
    <% endfor %>
    <% elif item.choices %>
    <response_lid ident="response1" rcardinality="<< "Multiple" if is_multi else "Single" >>">
      <render_choice>
        <% for choice in item.choices %>
        <response_label ident="<< id >>_<< loop.index >>"><< material(choice.text) >></response_label>
        <% endfor %>
      </render_choice>
    </response_lid>
    <% else %>
    <response_str ident="response1" rcardinality="Single">
      <render_fib<% if item.bounds %> fibtype="Decimal"<% endif %>><response_label ident="answer1"/></render_fib>
    </response_str>
    <% endif %>
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    <% if item.solution %>
    << show("general_fb", "<other/>" | safe) >>
    <% endif %>
    <% for choice in item.choices %>
    <% if choice.feedback %>
    << show(id ~ "_" ~ loop.index ~ "_fb", chosen(id, loop.index)) >>
    <% endif %>
    <% endfor %>
    <% if item.matches %>
    <% for key in item.matches.key_indices %>
    <respcondition continue="Yes">
      <conditionvar><varequal respident="response_<< loop.index >>"><< 100 + key >></varequal></conditionvar>
      <setvar action="Add" varname="SCORE"><< (100 / loop.length) | points >></setvar>
    </respcondition>
    <% endfor %>
    <% else %>
    <respcondition continue="No">
      <conditionvar>
        <% if is_multi %>
        <and>
          <% for choice in item.choices %>
          <% if choice.correct %>
          << chosen(id, loop.index) >>
          <% else %>
          <not><< chosen(id, loop.index) >></not>
          <% endif %>
          <% endfor %>
        </and>
        <% elif item.choices %>
        <% for choice in item.choices %>
        <% if choice.correct %>
        << chosen(id, loop.index) >>
        <% endif %>
        <% endfor %>
        <% elif item.bounds %>
        <vargte respident="response1"><< item.bounds[0] >></vargte>
        <varlte respident="response1"><< item.bounds[1] >></varlte>
        <% elif item.spellings %>
        <% for spelling in item.spellings %>
        <varequal respident="response1"><< spelling >></varequal>
        <% endfor %>
        <% else %>
        <other/>
        <% endif %>
      </conditionvar>
      <% if item.choices or item.bounds or item.spellings %>
      <setvar action="Set" varname="SCORE">100</setvar>
      <% endif %>
    </respcondition>
    <% endif %>
    <% if item.if_wrong %>
    << show("general_incorrect_fb", "<other/>" | safe) >>
    <% endif %>
  </resprocessing>
  <% if item.solution %>
  << feedback("general_fb", item.solution) >>
  <% endif %>
  <% if item.if_wrong %>
  << feedback("general_incorrect_fb", item.if_wrong) >>
  <% endif %>
  <% for choice in item.choices %>
  <% if choice.feedback %>
  << feedback(id ~ "_" ~ loop.index ~ "_fb", choice.feedback) >>
  <% endif %>
  <% endfor %>
</item>
<% endfor %>
</section>
<% endfor %>
</section>
</assessment>
</questestinterop>
