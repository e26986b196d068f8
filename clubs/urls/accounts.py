from django.urls import path

from clubs.views import accounts, home

urlpatterns = [
    path("", home.home, name="home"),
    path("waiting-tables/", home.waiting_tables, name="waiting_tables"),
    path("sign-in/", accounts.sign_in, name="sign_in"),
    path("sign-up/", accounts.sign_up, name="sign_up"),
    path("sign-out/", accounts.sign_out, name="sign_out"),
    path("account/", accounts.account, name="account"),
    path("account/password/", accounts.password, name="password"),
]
