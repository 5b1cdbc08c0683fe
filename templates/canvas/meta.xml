<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="<< ident >>" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title><< title >></title>
  <description><< description | forceescape >></description>
  <quiz_type>assignment</quiz_type>
  <points_possible><< points | points >></points_possible>
  <% if minutes %>
  <time_limit><< minutes >></time_limit>
  <% endif %>
  <allowed_attempts>1</allowed_attempts>
  <scoring_policy>keep_highest</scoring_policy>
  <# The options are shuffled already, and Canvas would move "None of the above". #>
  <shuffle_answers>false</shuffle_answers>
  <# The first student to finish must not see keys and solutions. #>
  <hide_results>always</hide_results>
  <show_correct_answers>false</show_correct_answers>
  <available>false</available>
</quiz>
