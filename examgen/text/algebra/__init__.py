"""Reading the algebra that students type, and testing it against a key. None of it needs sympy.

`templates/html/algebra-*.js` does the same on the practice page. The tests hold both to one table of cases.
"""
