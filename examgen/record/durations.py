"""Reading an exam's `duration`, which is free text, as a number of minutes."""

import re

_NUMBER = r"\d+(?:[.,]\d+)?"
_HOURS = (
    r"h|hrs?|hours?|std|stunden?|heures?|horas?|or[ae]|uur|uren|t|tim(?:e|er|me|mar)|tunti[a]?|godz\w*|hodin\w*"
    r"|saat|ч|час\w*|小时|時間|시간|שעות|שעה|ساعات|ساعة"
)
_MINUTES = r"m|min\w*|dakika|dk|мин\w*|分钟|分|분|דקות|دقائق|دقيقة"
_DURATION = re.compile(
    rf"(?:(?P<hours>{_NUMBER})\s*(?:(?:{_HOURS})\.?|:(?=\d\d))[\s,]*(?:(?:and|und|et|y|e)\s)?)?"
    rf"(?:(?P<minutes>{_NUMBER})\s*(?P<unit>(?:{_MINUTES})\.?|(?<=:\d\d )(?:{_HOURS}))?)?"
)


def minutes_in(duration: str) -> int | None:
    """Returns the minutes of "90 minutes", "1 h 30" or "1:30". Any other text, or a bare number, has none."""
    found = _DURATION.fullmatch(duration.strip().casefold())
    if not found or not (found["hours"] or found["unit"]):
        return None
    hours, minutes = (float((found[unit] or "0").replace(",", ".")) for unit in ("hours", "minutes"))
    if ":" in duration and re.fullmatch(rf"(?:{_MINUTES})\.?", found["unit"] or ""):
        return None  # "90:00 min" counts minutes and seconds, and "1:30 min" may not.
    return round(60 * hours + minutes) or None
