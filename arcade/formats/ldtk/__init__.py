"""LDtk's projects and levels: https://ldtk.io/json/"""
