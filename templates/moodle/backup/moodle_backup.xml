<?xml version="1.0" encoding="UTF-8"?>
<# It has the layout of Moodle 4.3, which later versions restore too. #>
<moodle_backup>
<information>
  <name>moodle.mbz</name>
  <moodle_version>2023100900</moodle_version>
  <moodle_release>4.3</moodle_release>
  <backup_version>2023100900</backup_version>
  <backup_release>4.3</backup_release>
  <backup_date>0</backup_date>
  <mnet_remoteusers>0</mnet_remoteusers>
  <include_files>1</include_files>
  <include_file_references_to_external_content>0</include_file_references_to_external_content>
  <original_wwwroot>https://examgen.invalid</original_wwwroot>
  <original_site_identifier_hash>examgen</original_site_identifier_hash>
  <original_course_id>1</original_course_id>
  <original_course_format>topics</original_course_format>
  <original_course_fullname><< title >></original_course_fullname>
  <original_course_shortname><< title >></original_course_shortname>
  <original_course_startdate>0</original_course_startdate>
  <original_course_enddate>0</original_course_enddate>
  <original_course_contextid>2</original_course_contextid>
  <original_system_contextid>1</original_system_contextid>
  <details>
    <detail backup_id="<< stamp >>">
      <type>activity</type>
      <format>moodle2</format>
      <interactive>1</interactive>
      <mode>10</mode>
      <execution>1</execution>
      <executiontime>0</executiontime>
    </detail>
  </details>
  <contents>
    <activities>
      <activity>
        <moduleid>1</moduleid>
        <sectionid>1</sectionid>
        <modulename>quiz</modulename>
        <title><< title >></title>
        <directory>activities/quiz_1</directory>
      </activity>
    </activities>
  </contents>
  <settings>
    <setting><level>root</level><name>filename</name><value>moodle.mbz</value></setting>
    <% for name in ["activities", "files", "questionbank"] %>
    <setting><level>root</level><name><< name >></name><value>1</value></setting>
    <% endfor %>
    <% for name in ["users", "anonymize", "role_assignments", "blocks", "filters", "comments", "badges", "calendarevents",
                    "userscompletion", "logs", "grade_histories", "groups", "competencies", "customfield",
                    "contentbankcontent", "xapistate", "legacyfiles"] %>
    <setting><level>root</level><name><< name >></name><value>0</value></setting>
    <% endfor %>
    <setting><level>activity</level><activity>quiz_1</activity><name>quiz_1_included</name><value>1</value></setting>
    <setting><level>activity</level><activity>quiz_1</activity><name>quiz_1_userinfo</name><value>0</value></setting>
  </settings>
</information>
</moodle_backup>
