<?xml version="1.0" encoding="UTF-8"?>
<# When students may see a thing is a sum of these. A quiz with no closing time never shows what is `after_close`. #>
<% set during, after_close = 65536, 16 %>
<activity id="1" moduleid="1" modulename="quiz" contextid="<< context >>">
<quiz id="1">
  <name><< title >></name>
  <intro></intro>
  <introformat>1</introformat>
  <timeopen>0</timeopen>
  <timeclose>0</timeclose>
  <timelimit><< 60 * (minutes or 0) >></timelimit>
  <overduehandling>autosubmit</overduehandling>
  <graceperiod>0</graceperiod>
  <preferredbehaviour>deferredfeedback</preferredbehaviour>
  <canredoquestions>0</canredoquestions>
  <attempts_number>1</attempts_number>
  <attemptonlast>0</attemptonlast>
  <grademethod>1</grademethod>
  <decimalpoints>2</decimalpoints>
  <questiondecimalpoints>-1</questiondecimalpoints>
  <reviewattempt><< during + after_close >></reviewattempt>
  <reviewmaxmarks><< during + after_close >></reviewmaxmarks>
  <% for secret in ["correctness", "marks", "specificfeedback", "generalfeedback", "rightanswer", "overallfeedback"] %>
  <review<< secret >>><< after_close >></review<< secret >>>
  <% endfor %>
  <questionsperpage>1</questionsperpage>
  <navmethod>free</navmethod>
  <shuffleanswers>0</shuffleanswers>
  <sumgrades><< "%.5f" % points >></sumgrades>
  <grade><< "%.5f" % points >></grade>
  <timecreated>0</timecreated>
  <timemodified>0</timemodified>
  <password></password>
  <subnet></subnet>
  <browsersecurity>-</browsersecurity>
  <question_instances>
    <% for slot in slots %>
    <question_instance id="<< loop.index >>">
      <quizid>1</quizid>
      <slot><< loop.index >></slot>
      <page><< slot.page >></page>
      <displaynumber><< slot.number or "$@NULL@$" >></displaynumber>
      <requireprevious>0</requireprevious>
      <maxmark><< "%.7f" % slot.points >></maxmark>
      <% if slot.number %>
      <question_set_reference id="<< loop.index >>">
        <usingcontextid><< context >></usingcontextid>
        <component>mod_quiz</component>
        <questionarea>slot</questionarea>
        <questionscontextid><< context >></questionscontextid>
        <filtercondition>{"filter":{"category":{"jointype":1,"values":["<< top + loop.index >>"],"filteroptions":{"includesubcategories":false}}}}</filtercondition>
      </question_set_reference>
      <% else %>
      <question_reference id="<< loop.index >>">
        <usingcontextid><< context >></usingcontextid>
        <component>mod_quiz</component>
        <questionarea>slot</questionarea>
        <questionbankentryid><< slot.entries[0].id >></questionbankentryid>
        <version>$@NULL@$</version>
      </question_reference>
      <% endif %>
    </question_instance>
    <% endfor %>
  </question_instances>
  <sections>
    <% for slot in slots %>
    <% if loop.changed(slot.heading) %>
    <section id="<< loop.index >>">
      <firstslot><< loop.index >></firstslot>
      <heading><< slot.heading >></heading>
      <shufflequestions>0</shufflequestions>
    </section>
    <% endif %>
    <% endfor %>
  </sections>
</quiz>
</activity>
