"""The example exams and calculations, which `examgen examples` copies."""
