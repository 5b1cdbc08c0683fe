"""The public API. Only these modules combine the randomizer, the renderers and grading."""
