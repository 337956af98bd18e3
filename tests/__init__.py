from tests.support import shipped

shipped.use_here()  # before any module has read them
